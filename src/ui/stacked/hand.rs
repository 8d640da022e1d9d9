//! The player's own seat: the prompt, the hand and the buttons.

use leptos::prelude::*;

use super::controls::{Held, Intent};
use super::{Controls, fast_forward, shortcuts};
use crate::cards::{Bag, Card, CardSet};
use crate::rules::stacked::Move;
use crate::table::stacked::prompt::{prompt, waiting_for};
use crate::ui::art;
use crate::ui::kit::{Button, Confirm, Keyed, classes, forget_announcements};
use crate::ui::stage::{CardButton, Gesture};

/// What sets some cards of the hand apart, worked out once for all of them.
#[derive(Clone, PartialEq)]
struct Marks {
    playable: CardSet,
    /// The cards that stay if the suggested discards are made.
    kept: Bag,
    suggested: usize,
    /// What the Play button would do, if anything.
    play: Option<String>,
}

pub fn seat(controls: Controls) -> AnyView {
    fast_forward::run(controls);
    shortcuts::listen(controls);
    on_cleanup(forget_announcements);
    let marks = Memo::new(move |_| {
        let (mut kept, suggested) = (controls.view().hand, controls.suggested());
        let playable = kept.faces().iter().filter(|&card| controls.is_playable(card)).collect();
        suggested.iter().for_each(|&card| kept.remove(card));
        let play = controls.intent().map(|intent| play_label(controls, intent));
        Marks { playable, kept, suggested: suggested.len(), play }
    });
    let says = move || match controls.message.get() {
        message if !message.is_empty() => message,
        _ if controls.is_racing() => {
            format!("Fast-forward: tap anywhere to stop. {}", waiting_for(&controls.view()))
        }
        _ => controls.sitting.tell(|cast| prompt(&controls.view(), cast)),
    };
    let keys = Signal::derive(move || {
        Held::all(controls.view().hand).into_iter().map(Held::key).collect()
    });
    let each =
        move |key: usize| Held::from_key(key).map(|held| card(controls, held, marks)).into_any();
    let is_pinned = Signal::derive(move || {
        controls.selected().is_some_and(|held| controls.pinned.get().contains(held.0))
    });
    view! {
        <div class="prompt" class:message=move || !controls.message.read().is_empty()>
            <p>{says}</p>
            <Button label="Pin" icon="pin" class="quiet icon-only" pressed=is_pinned on_press=move || controls.toggle_pin() />
        </div>
        <div class="hand" role="group" aria-label="Your hand" style:--cards=move || controls.view().hand.len().to_string()>
            <Keyed keys each />
        </div>
        {actions(controls, marks)}
        {move || question(controls)}
    }
    .into_any()
}

fn card(controls: Controls, held: Held, marks: Memo<Marks>) -> AnyView {
    let Held(card, copy) = held;
    let traits = move || {
        let is_new =
            controls.before_draw.get_value().is_some_and(|before| copy >= before.count(card));
        let marks = marks.get();
        classes(&[
            (marks.playable.contains(card), "playable"),
            (copy >= marks.kept.count(card), "spare"),
            (controls.pinned.get().contains(card), "pinned"),
            (is_new, "new"),
        ])
    };
    let on_gesture = move |gesture| match gesture {
        Gesture::Tap => {
            controls.message.set(String::new());
            controls.selection.set((controls.selected() != Some(held)).then_some(held));
        }
        Gesture::Lift => controls.selection.set(Some(held)),
        Gesture::Drop(target) => {
            controls.selection.set(Some(held));
            match target
                .as_deref()
                .map(|target| (target, target.strip_prefix("seat:").map(str::parse)))
            {
                Some(("discard", _)) => controls.discard(),
                Some((_, Some(Ok(seat)))) => controls.put_on(seat),
                _ => {}
            }
        }
    };
    let selected = Signal::derive(move || controls.selected() == Some(held));
    view! { <CardButton card spot=held.spot() selected class=traits note=traits on_gesture /> }
        .into_any()
}

fn play_label(controls: Controls, intent: Intent) -> String {
    let rank = |card: Card| art::rank_label(card.rank());
    match intent {
        Intent::Block(seat, _) => format!("Block {}", controls.sitting.name(seat)),
        Intent::Build(run) if run.restarts() => "Restart".into(),
        Intent::Build(run) if run.first == run.last => "Play".into(),
        Intent::Build(run) => format!("Play {}–{}", rank(run.first), rank(run.last)),
    }
}

/// Four buttons that never trade places.
fn actions(controls: Controls, marks: Memo<Marks>) -> AnyView {
    let legal = move || controls.view().legal();
    let off = |is_on: Signal<bool>| Signal::derive(move || !is_on.get() || controls.is_racing());
    let play_label = move || marks.get().play.unwrap_or_else(|| "Play".into());
    let discard_label = move || match marks.get().suggested {
        0 | 1 => "Discard".into(),
        count => format!("Discard these {count}"),
    };
    let can_discard = move || {
        marks.get().suggested > 0
            || controls.selected().is_some_and(|held| legal().discards.contains(held.0))
    };
    view! {
        <div class="actions" class:idle=move || marks.get().suggested != 0>
            <Button
                label="Fast-forward"
                icon="forward"
                class="fast-forward"
                pressed=controls.forward
                on_press=move || fast_forward::toggle(controls)
            />
            <Button label="Draw" class="primary" off=off(Signal::derive(move || legal().draw)) on_press=move || controls.send(&[Move::Draw]) />
            <Button label=play_label class="primary play" off=off(Signal::derive(move || marks.get().play.is_some())) on_press=move || controls.play() />
            <Button label=discard_label class="primary" off=off(Signal::derive(can_discard)) on_press=move || controls.discard() />
        </div>
    }
    .into_any()
}

fn question(controls: Controls) -> Option<AnyView> {
    let question = controls.question.get()?;
    let on_answer = move |yes: bool| {
        controls.question.set(None);
        controls.send(if yes { &question.moves } else { &[] });
    };
    Some(view! { <Confirm title="Are you sure?" text=question.text yes=question.yes no="Keep it" on_answer /> }.into_any())
}
