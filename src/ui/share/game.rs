//! Sharing a game as a turn link, a challenge or a record.

use std::cmp::Ordering;

use super::Share;
use crate::platform::files;
use crate::players::{Player, Unnamed, as_typed};
use crate::progress::Outcome;
use crate::record::{AnyRecord, Challenge, Mode, Record, either};
use crate::session::History;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::words::game::{self, GameWords};
use crate::words::{by_link, sentences};

/// Some chat apps refuse a longer message.
const MAX_CHAT_CHARS: usize = 4_000;

/// How the person in a finished game against bots did.
fn result_of(record: &AnyRecord, name: String) -> Option<Challenge> {
    let about = record.about();
    let seat = about.deal.and(about.solo()).filter(|_| !about.watched)?;
    Some(Outcome::of(record, seat, 0)?.to_beat(name))
}

/// For the result of a game that was a challenge: who did better.
pub fn challenge_verdict<G: GameWords>(record: &Record<G>) -> Option<String> {
    let theirs = record.about.challenge.as_ref()?;
    let mine = result_of(&record.clone().into(), Unnamed::You.stored_name())?;
    let verdict = match mine.compare::<G>(theirs) {
        Ordering::Greater => t!("challenge-beaten"),
        Ordering::Less => t!("challenge-stands"),
        Ordering::Equal => t!("challenge-tied"),
    };
    Some(sentences([game::challenge::<G>(theirs), game::challenge::<G>(&mine), verdict]))
}

#[component]
pub fn ShareButton(record: AnyRecord) -> impl IntoView {
    let label = match result_of(&record, String::new()) {
        _ if record.about().mode == Mode::Link => t!("share-result-button"),
        Some(_) if !record.about().resigned => t!("share-challenge-button"),
        _ => t!("share-game-button"),
    };
    let (is_open, record) = (RwSignal::new(false), StoredValue::new(record));
    view! {
        <Button label icon="link" on_press=move || is_open.set(true) />
        <If when=is_open><ShareDialog record=record.get_value() on_close=move || is_open.set(false) /></If>
    }
}

/// Offers the links that suit the game: its turn link or a challenge, and its record.
#[component]
pub fn ShareDialog(
    record: AnyRecord,
    #[prop(optional)] replay_first: bool,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let about = record.about().clone();
    let (is_by_link, solo) = (about.mode == Mode::Link, about.solo().filter(|_| !about.watched));
    let other = match result_of(&record, String::new()) {
        _ if is_by_link => Some(t!("share-result")),
        Some(_) if !about.resigned => Some(t!("share-challenge")),
        _ => None,
    };
    // The name that a solo game gives an unnamed player means nothing to a friend.
    let known = solo.map(|seat| &about.players[seat].name).filter(|it| Unnamed::read(it).is_none());
    let typed = RwSignal::new(known.map_or(saves::settings_now().name, |it| as_typed(it).into()));
    let (is_replay, record) =
        (RwSignal::new(replay_first || other.is_none()), StoredValue::new(record));
    let named = memo(move || {
        let mut record = record.get_value();
        if solo.is_some() {
            record.about_mut().sign(&typed.read());
        }
        record
    });
    let challenge = Signal::derive(move || {
        let record = named.read();
        result_of(&record, Player::typed(&typed.read(), Unnamed::Friend).name)
            .map(|result| either!(&*record, it => it.challenge_link(result)))
            .unwrap_or_default()
    });
    let choice = other.map(|other| {
        let (options, chosen) = (vec![other, t!("share-replay")], Signal::derive(move || usize::from(is_replay.get())));
        view! { <Choice legend=t!("share-what") options chosen on_choose=move |index: usize| is_replay.set(index == 1) /> }
    });
    view! {
        <Dialog title=t!("share") on_close>
            {choice}
            {solo.map(|_| view! { <TextField label=t!("share-your-name") value=typed /> })}
            <div class="share-game">
                <If when=is_replay><RecordLink record=named /></If>
                <If when=move || !is_replay.get() && is_by_link><TurnLink record=named /></If>
                <If when=move || !is_replay.get() && !is_by_link>
                    <Share label=t!("share-challenge-link") link=challenge note=t!("share-challenge-note") />
                </If>
            </div>
        </Dialog>
    }
}

#[component]
fn RecordLink(record: Memo<AnyRecord>) -> impl IntoView {
    let link = memo(move || record.read().to_link());
    let is_long = move || link.read().len() > MAX_CHAT_CHARS;
    let note = Signal::derive(move || match record.read().about().skipped {
        _ if is_long() => t!("share-record-long"),
        0 => t!("share-record-note"),
        skipped => t!("share-record-partial", first = skipped),
    });
    let download = move || {
        let record = record.get_untracked();
        files::download(&format!("{}.json", record.kind().id()), &record.to_json().to_string())
    };
    view! {
        <Share label=t!("share-record-link") link note />
        <If when=is_long><Button label=t!("share-file") on_press=download /></If>
    }
}

#[component]
pub fn TurnLink(#[prop(into)] record: Signal<AnyRecord>) -> impl IntoView {
    let link =
        Signal::derive(move || either!(record.get(), record => History::new(*record).turn_link()));
    let message =
        Signal::derive(move || either!(record.get(), record => by_link::message(*record)));
    view! { <Share label=t!("share-turn-link") link message note=t!("share-turn-note") /> }
}
