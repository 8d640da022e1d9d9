//! The chart of a seat's chance of winning, or of the scores. It is also the replay's slider.

use leptos::html;
use web_sys::PointerEvent;

use crate::rules::Seat;
use crate::session::Ms;
use crate::session::replay::{Moment, Playhead, Sign, Timeline, Transport};
use crate::ui::prelude::*;
use crate::words::{coach, commas, game};

/// In thousandths of the chart's width.
const SIGN_SPACING: usize = 8;
/// A tap this near a mark, in pixels, goes to it.
const MARK_REACH: f64 = 14.0;
const MARKS: [Sign; 10] = {
    use Sign::*;
    [Lapse, Missed, Find, GoodDraw, BadDraw, Block, Call, Sweep, MadGrab, Gap]
};

/// A mark's name and its shape.
fn look(mark: Sign) -> (String, &'static str) {
    match mark {
        Sign::Block => (t!("chart-block"), "M-3-3l6 6m0-6l-6 6"),
        Sign::Call => (t!("chart-set"), "M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"),
        Sign::Sweep => (t!("chart-sweep"), "M3-3L-3 0l6 3z"),
        Sign::MadGrab => (t!("chart-mad-grab"), "M0-4v8M-4 0h8M-3-3l6 6m0-6l-6 6"),
        Sign::Gap => (t!("chart-gap"), "M-1-5l-2 10M3-5L1 5"),
        Sign::Lapse => (t!("chart-lapse"), "M-4-4h8v8h-8z"),
        Sign::Missed => (t!("chart-missed"), "M0-5l5 5l-5 5l-5-5z"),
        Sign::Find => (t!("chart-find"), "M0-6l2 4l4 2l-4 2l-2 4l-2-4l-4-2l4-2z"),
        Sign::GoodDraw => (t!("chart-good-draw"), "M0-5l5 8h-10z"),
        Sign::BadDraw => (t!("chart-bad-draw"), "M0 5l5-8h-10z"),
    }
}

#[component]
pub fn Chart(
    timeline: RwSignal<Timeline>,
    names: Vec<String>,
    playhead: Memo<Playhead>,
    on_transport: Callback<Transport>,
) -> impl IntoView {
    let chart = NodeRef::<html::Div>::new();
    let scrub = move |event: PointerEvent| {
        let Some(chart) = chart.get_untracked().filter(|_| event.buttons() == 1) else { return };
        _ = chart.set_pointer_capture(event.pointer_id());
        let timeline = timeline.get_untracked();
        let time = |pixels: f64| {
            (pixels / f64::from(chart.client_width() - 1) * timeline.length() as f64) as Ms
        };
        let at = time(event.offset_x().into());
        let mark =
            timeline.mark_near(at, time(MARK_REACH)).filter(|_| event.type_() == "pointerdown");
        on_transport.run(mark.map_or(Transport::GoToTime(at), Transport::GoTo));
    };
    let runner = |(seat, name): (Seat, String)| {
        view! { <li><span><svg aria-hidden="true"><Runner seat path="M0 5h22" /></svg></span><bdi>{name}</bdi></li> }
    };
    let runners = names.iter().cloned().enumerate().map(runner).collect_view();
    let position = memo(move || playhead.get().position);
    let standings = move || {
        let (timeline, at) = (timeline.read(), position.get());
        let score = |(seat, name): (Seat, &String)| {
            t!("name-and-score", name = name, score = timeline.score_at(seat, at))
        };
        commas(
            [game::place(timeline.place(at, timeline.time_of(at)))]
                .into_iter()
                .chain(names.iter().enumerate().map(score))
                .chain(timeline.chance_at(at).map(coach::chance)),
        )
    };
    let key = move |_: u32| {
        let is_used =
            |mark: &Sign| timeline.read().moments.iter().any(|moment| moment.mark == Some(*mark));
        MARKS
            .into_iter()
            .filter(is_used)
            .map(|mark| view! { <SignShape mark /> {look(mark).0} })
            .collect_view()
    };
    let edition = RwSignal::new(0_u32);
    after_change(move || timeline.track(), move |()| *edition.write() += 1);
    view! {
        <p class="replay-place" prop:textContent=move || game::place(playhead.get().place) />
        <p class="chart-marks"><Remount key=edition children=key /></p>
        <div
            node_ref=chart
            class="race-chart"
            role="slider"
            tabindex="0"
            aria-label=t!("chart")
            aria-valuemax=timeline.read_untracked().last()
            aria-valuenow=position
            aria-valuetext=standings
            style:--at=move || across(&timeline.read(), playhead.get().time).to_string()
            on:pointerdown=scrub
            on:pointermove=scrub
        >
            <Remount key=edition children=move |_: u32| view! { <Picture timeline /> } />
        </div>
        <ul class="chart-runners" aria-label=t!("chart-lines")>{runners}</ul>
    }
}

/// How far along the chart a time lies, in thousandths.
fn across(timeline: &Timeline, time: Ms) -> usize {
    (time as f64 / timeline.length() as f64 * 1000.0) as usize
}

#[component]
fn Picture(timeline: RwSignal<Timeline>) -> impl IntoView {
    let timeline = timeline.read_untracked();
    let best =
        timeline.scores.iter().flatten().map(|change| usize::from(change.1)).max().unwrap_or(0);
    let x = |position| across(&timeline, timeline.time_of(position));
    // Each line has a lane of its own within a level, so that equal scores hide nobody.
    let y = |seat: Seat, score: u8| {
        920 - usize::from(score) * 920 / best.max(1) + seat * 80 / timeline.scores.len()
    };
    let height = |chance: f32| ((1.0 - chance) * 1000.0) as usize;
    let curve = timeline.chance_at(0).map(|first| {
        let points = String::from_iter(
            timeline.chances.iter().map(|&(at, chance)| format!("L{} {}", x(at), height(chance))),
        );
        view! { <path class="chances" d=format!("M0 1000V{}{points}H1000V1000", height(first)) /> }
    });
    let line = |(seat, changes): (Seat, &Vec<(usize, u8)>)| {
        let steps: String =
            changes.iter().map(|&(at, score)| format!("H{}V{}", x(at), y(seat, score))).collect();
        view! { <Runner seat path=format!("M0 {}{steps}H1000", y(seat, timeline.score_at(seat, 0))) /> }
    };
    // A sign that would lie on top of its twin is left out, which bounds the picture's size.
    let mut drawn = std::collections::HashSet::new();
    let sign = |&Moment { position, seat, mark }: &Moment| {
        let (mark, x) = (mark?, x(position));
        let y =
            timeline.chance_at(position).map_or(y(seat, timeline.score_at(seat, position)), height);
        let percent = |thousandths: usize| format!("{}%", thousandths as f32 / 10.0);
        let is_new = drawn.insert((x / SIGN_SPACING, y / SIGN_SPACING / 10, mark as usize));
        is_new.then(
            || view! { <svg x=percent(x) y=percent(y) overflow="visible"><SignShape mark /></svg> },
        )
    };
    view! {
        <svg aria-hidden="true">
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                {timeline.scores.iter().enumerate().rev().map(line).collect_view()}
                {curve}
            </svg>
            {timeline.moments.iter().filter_map(sign).collect_view()}
        </svg>
    }
}

/// Twelve lines that differ by dashes and weight, and not by colour alone.
#[component]
fn Runner(seat: Seat, #[prop(into)] path: String) -> impl IntoView {
    view! { <path class=format!("runner-{} weight-{}", seat % 4, seat / 4) d=path /> }
}

#[component]
fn SignShape(mark: Sign) -> impl IntoView {
    let ((_, shape), name) = (look(mark), format!("{mark:?}"));
    view! { <svg class="chart-sign" data-sign=name aria-hidden="true"><path d=shape /><path d=shape /></svg> }
}
