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

/// What sets some cards and buttons apart, worked out once for all of them.
#[derive(Clone, PartialEq)]
struct Marks {
    playable: CardSet,
    pinned: CardSet,
    is_selection_pinned: bool,
    hand: Bag,
    /// The hand before this turn's draw.
    old: Bag,
    /// The cards that stay if the suggested discards are made.
    kept: Bag,
    suggested: usize,
    /// What the Play button would do, if anything.
    play: Option<String>,
    can_draw: bool,
    can_discard: bool,
    is_racing: bool,
}

impl Marks {
    fn of(controls: Controls) -> Marks {
        let (view, suggested, pinned) =
            (controls.view(), controls.suggested(), controls.pinned.get());
        let (legal, mut kept) = (view.legal(), view.hand);
        let is_selected =
            |cards: CardSet| controls.selected().is_some_and(|held| cards.contains(held.0));
        suggested.iter().for_each(|&card| kept.remove(card));
        Marks {
            playable: view.hand.faces().iter().filter(|&card| controls.is_playable(card)).collect(),
            pinned,
            is_selection_pinned: is_selected(pinned),
            old: controls.before_draw.get_value().unwrap_or(view.hand),
            hand: view.hand,
            kept,
            suggested: suggested.len(),
            play: controls.intent().map(|intent| describe_intent(controls, intent)),
            can_draw: legal.draw,
            can_discard: !suggested.is_empty() || is_selected(legal.discards),
            is_racing: controls.is_racing(),
        }
    }
}

fn standing_prompt(controls: Controls) -> String {
    let view = controls.view();
    match controls.selected() {
        _ if controls.is_racing() => {
            format!("Fast-forward: tap anywhere to stop. {}", waiting_for(&view))
        }
        Some(Held(card, _)) if controls.is_playable(card) => {
            format!("Tap a lit lane to play the {card} there.")
        }
        _ => controls.sitting.tell(|cast| prompt(&view, cast)),
    }
}

pub fn seat(controls: Controls) -> AnyView {
    fast_forward::run(controls);
    shortcuts::listen(controls);
    on_cleanup(forget_announcements);
    let sitting = controls.sitting;
    let marks = Memo::new(move |_| sitting.later(|| Marks::of(controls)));
    let says = move || match controls.message.get() {
        message if message.is_empty() => sitting.later(|| standing_prompt(controls)),
        message => message,
    };
    let keys = Signal::derive(move || {
        Held::all(controls.view().hand).into_iter().map(Held::key).collect()
    });
    let each =
        move |key: usize| Held::from_key(key).map(|held| card(controls, held, marks)).into_any();
    let is_pinned = Signal::derive(move || marks.get().is_selection_pinned);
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
        let marks = marks.get();
        // A card that has only just come is not yet among the marks.
        let is_beyond = |cards: Bag| (cards.count(card)..marks.hand.count(card)).contains(&copy);
        classes(&[
            (marks.playable.contains(card), "playable"),
            (is_beyond(marks.kept), "spare"),
            (marks.pinned.contains(card), "pinned"),
            (is_beyond(marks.old), "new"),
        ])
    };
    let on_gesture = move |gesture| match gesture {
        Gesture::Tap => {
            controls.clear_message();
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
    let selected = Signal::derive(move || controls.selection.get() == Some(held));
    view! { <CardButton card spot=held.spot() selected class=traits note=traits on_gesture /> }
        .into_any()
}

fn describe_intent(controls: Controls, intent: Intent) -> String {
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
    let off = |is_on: fn(&Marks) -> bool| {
        Signal::derive(move || {
            let marks = marks.get();
            marks.is_racing || !is_on(&marks)
        })
    };
    let play_label = move || marks.get().play.unwrap_or_else(|| "Play".into());
    let discard_label = move || match marks.get().suggested {
        0 | 1 => "Discard".into(),
        count => format!("Discard these {count}"),
    };
    view! {
        <div class="actions quick-taps" class:idle=move || marks.get().suggested != 0>
            <Button
                label="Fast-forward"
                icon="forward"
                class="fast-forward"
                pressed=controls.forward
                on_press=move || fast_forward::toggle(controls)
            />
            <Button label="Draw" class="primary" off=off(|marks| marks.can_draw) on_press=move || controls.send(&[Move::Draw]) />
            <Button label=play_label class="primary play" off=off(|marks| marks.play.is_some()) on_press=move || controls.play() />
            <Button label=discard_label class="primary" off=off(|marks| marks.can_discard) on_press=move || controls.discard() />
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
