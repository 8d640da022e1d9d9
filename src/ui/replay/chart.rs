//! The chart of the race, which is also the replay's slider.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::viewer::Viewer;
use crate::players::Player;
use crate::rules::Seat;
use crate::rules::smokestack::Ms;
use crate::table::replay::{Mark, Moment, Timeline};

/// In thousandths of the chart's width.
const SIGN_SPACING: usize = 8;
/// In the order of [`Mark`]: its name and its shape.
const MARKS: [(Mark, &str, &str); 5] = [
    (Mark::Block, "Blocked", "M-3-3l6 6m0-6l-6 6"),
    (Mark::Call, "Set", "M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"),
    (Mark::Sweep, "Sweep", "M3-3L-3 0l6 3z"),
    (Mark::MadGrab, "Mad Grab", "M0-4v8M-4 0h8M-3-3l6 6m0-6l-6 6"),
    (Mark::Gap, "Unseen", "M-1-5l-2 10M3-5L1 5"),
];

pub fn chart(viewer: Viewer) -> AnyView {
    let timeline = viewer.timeline.read_value();
    let scrub = move |event: PointerEvent| {
        let Some(chart) = event.target().filter(|_| event.buttons() == 1) else { return };
        let chart: Element = chart.unchecked_into();
        _ = chart.set_pointer_capture(event.pointer_id());
        let share = f64::from(event.offset_x()) / f64::from(chart.client_width() - 1);
        viewer.pause();
        viewer.set_clock((share * viewer.timeline.read_value().length() as f64) as Ms);
    };
    let cursor =
        move || format!("--at:{}", across(&viewer.timeline.read_value(), viewer.clock.get()));
    let runner = |(seat, player): (Seat, &Player)| {
        let sample = format!(r#"<svg aria-hidden="true">{}</svg>"#, line(seat, "M0 5h22"));
        view! { <li><span inner_html=sample /><bdi>{player.name.clone()}</bdi></li> }.into_any()
    };
    let runners: Vec<_> =
        viewer.about.read_value().players.iter().enumerate().map(runner).collect();
    view! {
        <p class="replay-place">{move || viewer.place()}</p>
        <p class="chart-marks" inner_html=key_to_marks(&timeline) />
        <div
            class="race-chart"
            role="slider"
            tabindex="0"
            aria-label="The race"
            aria-valuemax=viewer.last().to_string()
            aria-valuenow=move || viewer.position.get().to_string()
            aria-valuetext=move || standings(viewer)
            style=cursor
            inner_html=picture(&timeline)
            on:pointerdown=scrub
            on:pointermove=scrub
        />
        <ul class="chart-runners" aria-label="Lines of the chart">{runners}</ul>
    }
    .into_any()
}

/// The chart at the present position, in words.
fn standings(viewer: Viewer) -> String {
    let (timeline, position) = (viewer.timeline.read_value(), viewer.position.get());
    let mut text = timeline.place(position, timeline.time_of(position));
    for (seat, player) in viewer.about.read_value().players.iter().enumerate() {
        text += &format!(", {} {}", player.name, timeline.score_at(seat, position));
    }
    text
}

/// How far along the chart a time lies, in thousandths.
fn across(timeline: &Timeline, time: Ms) -> usize {
    (time as f64 / timeline.length() as f64 * 1000.0) as usize
}

/// It holds no name, so nothing in it needs escaping.
fn picture(timeline: &Timeline) -> String {
    let best =
        timeline.scores.iter().flatten().map(|change| usize::from(change.1)).max().unwrap_or(0);
    let x = |position| across(timeline, timeline.time_of(position));
    // Each line has a lane of its own within a level, so that equal scores hide nobody.
    let y = |seat: Seat, score: u8| {
        920 - usize::from(score) * 920 / best.max(1) + seat * 80 / timeline.scores.len()
    };
    let mut svg = String::from(
        r#"<svg aria-hidden="true"><svg viewBox="0 0 1000 1000" preserveAspectRatio="none">"#,
    );
    for (seat, changes) in timeline.scores.iter().enumerate().rev() {
        let mut path = format!("M0 {}", y(seat, timeline.score_at(seat, 0)));
        for &(position, score) in changes {
            path += &format!("H{}V{}", x(position), y(seat, score));
        }
        svg += &line(seat, &(path + "H1000"));
    }
    svg += "</svg>";
    // A sign that would lie on top of its twin is left out, which bounds the picture's size.
    let mut column = Vec::new();
    for &Moment { position, seat, mark } in &timeline.moments {
        let Some(mark) = mark else { continue };
        let (x, y) = (x(position), y(seat, timeline.score_at(seat, position)));
        let cell = (x / SIGN_SPACING, y / SIGN_SPACING / 10, mark);
        column.retain(|&(drawn_x, _, _)| drawn_x == cell.0);
        if !column.contains(&cell) {
            column.push(cell);
            svg += &sign(mark, &format!(r#"x="{}.{}%" y="{}%""#, x / 10, x % 10, y / 10));
        }
    }
    svg + "</svg>"
}

/// Twelve lines that differ by dashes and weight, and not by colour alone.
fn line(seat: Seat, path: &str) -> String {
    format!(r#"<path class="runner-{} weight-{}" d="{path}"/>"#, seat % 4, seat / 4)
}

fn sign(mark: Mark, place: &str) -> String {
    format!(
        r#"<svg class="chart-sign" aria-hidden="true" {place}><path d="{0}"/><path d="{0}"/></svg>"#,
        MARKS[mark as usize].2
    )
}

fn key_to_marks(timeline: &Timeline) -> String {
    let mut key = String::new();
    for (mark, name, _) in MARKS {
        if timeline.moments.iter().any(|moment| moment.mark == Some(mark)) {
            key += &(sign(mark, "") + name);
        }
    }
    key
}
