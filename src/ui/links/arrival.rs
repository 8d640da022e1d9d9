//! A turn link arriving, and how it stands to the saved game. Nothing is saved until its turn is taken up.

use leptos::either::EitherOf4;

use super::TakeUpTurn;
use super::sheet::Sheet;
use crate::net::mailbox::Followed;
use crate::platform::random;
use crate::record::link::Kind;
use crate::record::{About, AnyRecord, Record};
use crate::session::History;
use crate::session::links::Arrival;
use crate::store::Error;
use crate::ui::prelude::*;
use crate::ui::table::GameUi;
use crate::ui::{launch, saves};

#[component]
pub fn TurnArrives<G: GameUi>(link: Record<G>) -> impl IntoView {
    let id = link.about.id;
    let loaded = saves::keep_reading(move || saves::load(id));
    let show = move |saved: Result<AnyRecord, Error>| {
        let mut link = link.clone();
        let arrival = match saved.clone().map(AnyRecord::of_game) {
            Ok(saved) => saved.map_or(Arrival::Forked, |saved| link.join(saved)),
            Err(Error::Missing) => Arrival::Begins,
            Err(cause) => {
                return EitherOf4::A(
                    view! { <DeadEnd title=t!("turn-stuck-title") reason=cause.to_string() /> },
                );
            }
        };
        let keep = if arrival == Arrival::Begins { saves::begin_stretch } else { saves::save };
        let person = link.now().to_move().filter(|&seat| link.about.players[seat].is_person());
        let stored = saves::store(|store| store.mailboxes::<Followed>());
        let is_delivered = stored.iter().any(|game| game.id == id && game.was_posted());
        match (arrival, person) {
            // The one link that was sent stays the way back to a game that delivers itself.
            (Arrival::Old, _) if is_delivered => {
                EitherOf4::C(view! { <Redirect to=Route::Game(id) /> })
            }
            (Arrival::Old, _) => EitherOf4::B(view! { <OldLink link cause=t!("turn-old") /> }),
            (Arrival::Forked, _) => {
                EitherOf4::B(view! { <OldLink link cause=t!("turn-forked") /> })
            }
            (Arrival::UnderWay, _) => EitherOf4::C(view! { <Redirect to=Route::Game(id) /> }),
            (_, None) => {
                keep(&link);
                EitherOf4::C(view! { <Redirect to=Route::Game(id) /> })
            }
            (_, Some(seat)) => {
                let (record, waiting) = (link.clone(), link.clone());
                let on_sit_down = move |other| {
                    let mut record = waiting.clone();
                    record.about.sit_down(other);
                    keep(&record);
                    Route::Game(id).replace();
                };
                let on_confirm = move |auto| {
                    let (mut history, saved) = (History::new(link.clone()), saved.clone());
                    history.about_mut().players[seat].auto = auto;
                    history.take_up_turn();
                    spawn_local(async move {
                        // Another tab may have played on since this screen was drawn.
                        if saves::load(id).await != saved {
                            return loaded.refetch();
                        }
                        history.about_mut().copy |= launch::handover().read_value().copy == id;
                        keep(history.record());
                        Route::Game(id).replace();
                    });
                };
                EitherOf4::D(view! { <TakeUpTurn record seat on_confirm on_sit_down /> })
            }
        }
    };
    move || loaded.get().map(&show)
}

#[component]
fn OldLink<G: GameUi>(link: Record<G>, cause: String) -> impl IntoView {
    // As a game of its own it cannot overwrite the saved one, here or on a friend's device.
    let (saved, mut copy) = (Route::Game(link.about.id), link);
    copy.about = About { id: random::number(), ..copy.about };
    launch::handover().write_value().copy = copy.about.id;
    view! {
        <Sheet kind=G::KIND heading=t!("turn-old-title")>
            <p>{cause}</p>
            <LinkButton label=t!("turn-go-to-saved") to=saved class="primary" />
            <LinkButton label=t!("turn-play-copy") to=Route::Link(copy.to_link(Kind::Turn)) />
        </Sheet>
    }
}
