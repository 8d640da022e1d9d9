//! What takes the place of the buttons in a game by link, while it is not this device's person who is to move.

use super::paste::PasteBox;
use crate::net::mailbox::Delivery;
use crate::platform::share;
use crate::players::Reaction;
use crate::record::{AnyRecord, either};
use crate::rules::Seat;
use crate::session::History;
use crate::ui::net;
use crate::ui::notify::NotifySwitch;
use crate::ui::prelude::*;
use crate::ui::share::TurnLink;
use crate::words::{by_link, player_name};

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// What has happened is being played out.
    CatchingUp,
    /// A later turn may be about to come.
    Looking,
    Waiting,
}

#[component]
pub fn Waiting(
    standing: Memo<Option<Standing>>,
    at_rest: Memo<Option<AnyRecord>>,
    /// Whether another dialog must be read first.
    is_held: Signal<bool>,
    #[prop(into)] on_skip: Callback<()>,
    #[prop(into)] on_react: Callback<Reaction>,
    #[prop(into)] on_change_seat: Callback<Seat>,
) -> impl IntoView {
    let is = move |it| move || standing.get() == Some(it);
    let awaited = memo(move || at_rest.get().and_then(|game| Some((game.to_move()?, game))));
    view! {
        <If when=move || standing.read().is_some()>
            <aside class="waiting-bar" aria-label=t!("mailbox")>
                <If when=is(Standing::CatchingUp)>
                    <Button label=t!("link-skip") icon="last" class="quiet skip" on_press=on_skip />
                </If>
                <If when=is(Standing::Looking)><p role="status">{t!("link-looking")}</p></If>
                <WhileSome value=awaited let:awaited><Sent awaited is_held on_react on_change_seat /></WhileSome>
            </aside>
        </If>
    }
}

#[component]
fn Sent(
    awaited: Memo<(Seat, AnyRecord)>,
    is_held: Signal<bool>,
    on_react: Callback<Reaction>,
    on_change_seat: Callback<Seat>,
) -> impl IntoView {
    let game = Signal::derive(move || awaited.get().1);
    let name = memo(move || awaited.with(|(seat, game)| by_link::friend(game.about(), *seat)));
    let delivery = memo(move || net::read(|client| client.delivery(&awaited.read().1)));
    let needs_link = memo(move || {
        let (seat, game) = &*awaited.read();
        delivery.get().needs_link(game.about(), *seat) && !is_held.get()
    });
    let (shows_link, shows_reactions) = (RwSignal::new(false), RwSignal::new(false));
    effect(move || shows_link.set(needs_link.get()));
    let tell = move || {
        if !share::has_sheet() {
            return shows_link.set(true);
        }
        either!(game.get_untracked(), game => {
            let link = share::address(&History::new((*game).clone()).turn_link());
            share::open_sheet(&format!("{} {link}", by_link::message(*game)));
        });
    };
    let said = memo(move || game.with(|game| game.about().players[game.about().owner()].post));
    let react = move |reaction: Reaction| {
        let send = move || {
            on_react.run(reaction);
            shows_reactions.set(false);
            toast(&t!("link-reaction-sent", reaction = reaction.to_string()));
        };
        view! { <Button label=reaction.to_string() on_press=send /> }
    };
    let may_react = move || said.get().turn > 0 && said.get().reaction.is_none();
    let reactions = move || view! { <div class="row reactions" role="group" aria-label=t!("reactions")>{Reaction::ALL.map(react)}</div> };
    let is_here = move || {
        t!(
            "turn-is-here",
            name = awaited.with(|(seat, game)| player_name(&game.about().players[*seat].name))
        )
    };
    view! {
        <p role="status" prop:textContent=move || by_link::turn_delivery(delivery.get(), &name.get()) />
        <If when=may_react>
            <Button label=t!("reactions") icon="speech" class="quiet icon-only" on_press=move || shows_reactions.set(true) />
        </If>
        <Button label=t!("mailbox-by-hand") icon="link" class="quiet icon-only" on_press=move || shows_link.set(true) />
        <If
            when=move || delivery.get() == Delivery::Delivered
            fallback=move || view! { <Button label=move || t!("link-tell", name = name.get()) class="primary" on_press=tell /> }
        >
            <Button label=move || t!("mailbox-nudge", name = name.get()) on_press=tell />
        </If>
        <Popup is_open=shows_reactions title=t!("reactions")>{reactions}</Popup>
        <Popup is_open=shows_link title=move || t!("turn-send", name = name.get())>
            <p prop:textContent=move || by_link::why_the_link(delivery.get()) />
            <TurnLink record=game />
            <If when=may_react>{reactions}</If>
            <If when=move || delivery.get() == Delivery::ByHand fallback=NotifySwitch><PasteBox /></If>
            <Button label=is_here class="quiet hand-over" on_press=move || on_change_seat.run(awaited.get_untracked().0) />
        </Popup>
    }
}
