//! Replays of finished games, with their analysis.

mod chart;
mod console;

use super::share::ShareDialog;
use super::table::{Board, GameScreen, GameUi, Handle, Watching};
use super::{saves, study};
use crate::platform::{history, time};
use crate::record::{AnyRecord, Mode, Record};
use crate::rules::with_game;
use crate::session::News;
use crate::session::replay::{Playback, Playhead, Replay, Study, Transport};
use crate::store::Error;
use crate::ui::prelude::*;
use crate::words::{game, sentences};
use console::Console;

#[component]
pub fn SavedReplay(id: u64) -> impl IntoView {
    let stretches = saves::keep_reading(move || async move {
        let library = saves::library();
        let all = saves::stretches(id).await?;
        let last = all.last().ok_or(Error::Missing)?.clone();
        let live_seat =
            if last.about().mode == Mode::Live { library.live_seat(id).await? } else { None };
        Ok((last, all, live_seat))
    });
    let show = |found: Result<(AnyRecord, Vec<AnyRecord>, _), Error>| {
        let (last, stretches, live_seat) = match found {
Ok(found) => found,
Err(cause) => return view! { <DeadEnd title=t!("replay-missing-title") reason=cause.to_string() /> }.into_any(),
};
        let screen = with_game!(last.kind(), G => {
            let stretches: Vec<Record<G>> = stretches.into_iter().filter_map(AnyRecord::of_game).collect();
            Replay::of(&stretches).map(|mut replay| {
                replay.about.own_seat = replay.about.own_seat.or(live_seat);
                view! { <ReplayScreen replay saved=last /> }.into_any()
            })
        });
        screen.unwrap_or_else(|| {
            view! { <DeadEnd title=t!("replay-early-title") reason=t!("replay-early") /> }
                .into_any()
        })
    };
    move || stretches.get().map(show)
}

#[component]
pub fn ReplayScreen<G: GameUi>(
    mut replay: Replay<G>,
    /// A saved game can be shared, and one from a link can be kept.
    #[prop(optional)]
    saved: Option<AnyRecord>,
    #[prop(optional)] keep: Option<Callback<()>>,
) -> impl IntoView {
    let you = replay
        .about
        .solo()
        .or(replay.about.own_seat)
        .filter(|_| saved.is_some() && !replay.about.watched);
    if you.is_none() {
        replay.about.disown();
    }
    let first_person = replay.about.people().first().copied();
    let mut playback = Playback::new(replay.clone(), you, time::now());
    playback.transport(Transport::GoTo(history::remembered()), time::now());
    let (handle, playback) = Handle::wrapped(playback);
    let transport =
        Callback::new(move |transport| playback.change(|it, now| it.transport(transport, now)));
    let watching = Watching { playhead: playback.part(Playback::playhead), transport };
    provide_context(watching);
    let (about, timeline) = (replay.about.clone(), RwSignal::new(replay.timeline.clone()));
    let replay = StoredValue::new(replay);
    let seat = memo(move || watching.playhead.get().only.or(you).or(first_person).unwrap_or(0));
    let board =
        Board { handle, playback, watching, replay, studied: study::studied(replay, seat.into()) };
    effect(move || {
        if let Some(Some(study)) = &*board.studied.read() {
            let analysed =
                replay.read_value().timeline.analysed(study.seat(), study.marks(), study.chances());
            timeline.set(analysed.clone());
            playback.change(|it, _| it.set_timeline(analysed));
        }
    });
    keep_place(handle, replay, watching.playhead);
    let comment = memo(move || comment(board));
    let (is_sharing, saved) = (RwSignal::new(false), StoredValue::new(saved));
    let (label, icon, on_press) = match keep {
        Some(keep) => (t!("replay-keep"), "save", keep),
        None => (t!("replay-share"), "link", Callback::new(move |()| is_sharing.set(true))),
    };

    let tools = move || view! { {G::replay_tools(board)} <Button label=label.clone() icon class="quiet tool" on_press /> };
    view! {
        <div class="replay">
            <GameScreen handle note=t!("replay") tools shortcuts=console::shortcuts() />
            <Console shell=handle.shell about timeline watching comment>{G::replay_cards(board)}</Console>
        </div>
        <IfSome some=memo(move || saved.get_value().filter(|_| is_sharing.get())) let:record>
            <ShareDialog record replay_first=true on_close=move || is_sharing.set(false) />
        </IfSome>
    }
}

/// What the analysis says of the position, and at either end of the whole game.
fn comment<G: GameUi>(board: Board<G>) -> String {
    let (at, studied, names) =
        (board.watching.playhead.get(), board.studied.read(), board.handle.names.read());
    let text = match studied.as_ref() {
        _ if at.is_trying => return t!("review-trying"),
        Some(Some(study))
            if at.position > 0 && at.position < board.replay.read_value().timeline.last() =>
        {
            G::comment(study, at.position, &names).map(|text| (study.seat(), text))
        }
        Some(Some(study)) => {
            let whole = || sentences([G::summary(study)].into_iter().chain(G::details(study)));
            Some((study.seat(), G::comment(study, at.position, &names).unwrap_or_else(whole)))
        }
        Some(None) => return t!("expert-awaited"),
        None => return t!("review-working"),
    };
    match text {
        Some((seat, text)) if names.you != Some(seat) => {
            t!("review-of", name = names.name(seat), text = text)
        }
        text => text.map(|it| it.1).unwrap_or_default(),
    }
}

/// Remembers where the replay has stopped, and after a jump says where that is.
fn keep_place<G: GameUi>(
    handle: Handle<G>,
    replay: StoredValue<Replay<G>>,
    playhead: Memo<Playhead>,
) {
    let stopped_at =
        memo(move || Some(playhead.get()).filter(|at| !at.is_playing).map(|at| at.position));
    effect(move || {
        if let Some(it) = stopped_at.get() {
            history::remember(it);
        }
    });
    effect(move || {
        if !handle.news.read().contains(&News::Cut) {
            return;
        }
        let at = playhead.get_untracked();
        let events =
            replay.read_value().events_between(at.position.saturating_sub(1), at.position).to_vec();
        let events = sentences(G::log(&events, &handle.names.read_untracked()));
        announce(&t!("replay-announcement", place = game::place(at.place), events = events));
    });
}
