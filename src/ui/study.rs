//! Analysing a game between frames, and what a result says of it.

use crate::platform::time;
use crate::record::Record;
use crate::rules::{GameKind, Seat};
use crate::session::replay::{Replay, Replayed, Study};
use crate::ui::expert;
use crate::ui::prelude::*;
use crate::words::game;
use crate::words::review::StudyWords;

/// The analysis works for this long at a time.
const SLICE_MS: u64 = 8;

/// It gives up once the screen that made `is_shown` has gone.
pub async fn study<G: Replayed>(
    replay: &Replay<G>,
    seat: Seat,
    is_shown: StoredValue<()>,
) -> Option<G::Study> {
    let (mut study, mut until) = (G::Study::new(seat), 0);
    for position in 0..=replay.timeline.last() {
        if time::now() >= until {
            time::give_way().await;
            is_shown.try_get_value()?;
            until = time::now() + SLICE_MS;
        }
        study.add(replay, position);
    }
    Some(study)
}

pub type Studied<G> = Loaded<Option<<G as Replayed>::Study>>;

/// It waits for the expert, if the game needs that.
pub fn studied<G: Replayed>(replay: StoredValue<Replay<G>>, seat: Signal<Seat>) -> Studied<G> {
    let is_shown = StoredValue::new(());
    Loaded::new(move || {
        let (seat, is_ready) = (seat.get(), G::KIND != GameKind::Stacked || expert::is_loaded());
        let replay = replay.get_value();
        async move { is_ready.then(|| study(&replay, seat, is_shown))?.await }
    })
}

/// How well the player chose, how kind the cards were, and a link to where the game turned.
pub fn verdict<G: StudyWords>(record: &Record<G>) -> Option<impl IntoView + use<G>> {
    let (id, seat) = (record.about.id, record.about.solo()?);
    let replay = StoredValue::new(Replay::of(std::slice::from_ref(record))?);
    let studied = studied(replay, seat.into());
    let words = memo(move || {
        let (studied, timeline) = (studied.read(), &replay.read_value().timeline);
        let study = studied.as_ref()?.as_ref()?;
        let place = |at| game::place(timeline.place(at, timeline.time_of(at)));
        Some((G::summary(study), study.turn().map(|at| (at, G::turn(study, place(at))))))
    });
    Some(view! { <Verdict id words /> })
}

/// The sentence, and the position and name of the turning point.
type Words = (String, Option<(usize, String)>);

#[component]
fn Verdict(id: u64, words: Memo<Option<Words>>) -> impl IntoView {
    let told = move |(text, turn): Words| {
        let link = |(position, label)| view! { <LinkButton label to=Route::ReplayAt(id, position) icon="chart" class="quiet" /> };
        view! { <p>{text}</p> {turn.map(link)} }
    };
    view! {
        <div class="result-verdict" aria-live="polite">
            <IfSome some=words fallback=|| view! { <p class="soft">{t!("review-working")}</p> } children=told />
        </div>
    }
}
