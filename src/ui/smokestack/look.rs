//! What each part of the Smokestack table looks like and is called.

use super::keyboard::key_of;
use crate::layout::Detail;
use crate::layout::smokestack::{CallShape, Part, Sign};
use crate::players::portraits;
use crate::rules::smokestack::{Action, GRAB_WINDOW, SetKind, Stage, State, WonSet};
use crate::session::smokestack::{Call, Says, by_rank};
use crate::session::{Mood, Screen};
use crate::ui::art::{card_svg, markup};
use crate::ui::table::Look;
use crate::words::game::{self, Names};
use crate::words::{smokestack as words, t};

pub fn look(part: &Part, screen: &Screen<State>, names: &Names) -> Look {
    let hidden = |look: Look| look.with("aria-hidden", true);
    let portrait = |seat: usize| portraits(&screen.common.about.players)[seat];
    match *part {
        Part::Table { stage, is_tabletop } => {
            Look::group("scramble").class("trading", stage == Stage::Trading).class("tabletop", is_tabletop)
        }
        Part::Rivals => Look::group("rivals").named("group", t!("smokestack-rivals")),
        Part::Plate { seat, is_to_move, has_voted, is_locked } => {
            Look::group(&format!("plate player-{}", portrait(seat)))
                .with("translate", "no")
                .class("to-move", is_to_move)
                .class("voted", has_voted)
                .class("locked", is_locked)
        }
        Part::Face { seat, mood, leads, has_voted } => {
            let vote = has_voted.then(|| format!("<b>{}</b>", markup::icon("replenish")));
            Look::face(&screen.common, seat, mood, leads, &vote.unwrap_or_default())
        }
        Part::Name(seat) => Look::new("span", "name").markup("<bdi></bdi>".into()).text_in("bdi", names.name(seat)),
        Part::Chimney { points, tallest } => Look::new("span", "plate-chimney").markup(format!(
            r#"<span class="brickwork" style="--points:{points};--tallest:{tallest}"></span><b class="points">{points}</b>"#
        )),
        Part::Status { points, sets, has_voted } => Look::new("span", "unread").text(if has_voted {
            t!("smokestack-plate-voted", points = points, count = sets)
        } else {
            t!("smokestack-plate", points = points, count = sets)
        }),
        Part::Named(card) => Look::new("span", "named").named("img", card.to_string()),
        Part::Sign(it) => hidden(sign(it)),
        Part::Shout { set, shows_cards } => hidden(shout(set, portrait(set.seat), shows_cards)),

        Part::Square => Look::group("square").named("group", t!("smokestack-square")).with("translate", "no"),
        Part::Hearth => Look::new("span", "hearth"),
        Part::DeckChimney { left } => Look::new("span", "chimney").named("img", t!("smokestack-deck", count = left)),
        Part::DeckCount(left) => hidden(Look::new("b", "deck-count")).text(left.to_string()),
        Part::Furnace => Look::new("span", "furnace"),
        Part::Puff => Look::new("span", "puff").markup("<i></i>".repeat(3)),
        Part::Fuse(ms) => Look::new("div", "fuse")
            .with("role", "timer")
            .markup(format!(r#"<i style="--left:{}%"></i><p></p>"#, ms * 100 / GRAB_WINDOW))
            .text_in("p", t!("smokestack-seconds", count = ms.div_ceil(1000))),
        Part::Spill => Look::group("spill").named("group", t!("smokestack-pile")).with("translate", "no"),
        Part::Outcome(winners) => Look::new("h2", "outcome").text(game::winners(winners, names)),

        Part::Dock { seat, is_yours, is_edge } => {
            let name = if is_yours { t!("your-hand") } else { t!("smokestack-hand-of", name = names.name(seat)) };
            let look = Look::group(&format!("dock ledge player-{}", portrait(seat))).named("group", name);
            if is_edge { look.with("data-edge", seat) } else { look }
        }
        Part::Advice { ref says, is_seen, .. } => Look::new("p", if is_seen { "advice" } else { "advice unread" })
            .class("answer", matches!(says, Some(Says::Notice(_))))
            .text(says.as_ref().map(|says| words::says(says, &screen.table, names)).unwrap_or_default()),
        Part::Tip(tip) => Look::new("p", "tip").text(t!(tip.0)),
        Part::Held => Look::group("held"),
        Part::Card(spot, card, marks) => {
            let note = if marks.completes { t!("smokestack-makes-a-set") } else { String::new() };
            Look::target("card-button repeats", card.to_string())
                .class("pointed", marks.is_pointed)
                .class("completes", marks.completes && !marks.is_pointed)
                .class("partner", marks.is_partner)
                .with("aria-description", note)
                .with("aria-pressed", marks.is_picked)
                .with("data-key", key_of(spot).unwrap_or_default())
        }
        Part::EmptySlot => Look::new("span", "empty-slot"),
        Part::Calls => Look::group("calls"),
        Part::Call { call: it, shape, is_sudden, .. } => call(it, shape).sudden(is_sudden),
        Part::Sort { by_suit, is_on } => {
            let label = if by_suit { t!("smokestack-by-suit") } else { t!("smokestack-by-rank") };
            Look::button("", "", label).with("aria-pressed", is_on)
        }
        Part::Claim { is_on, .. } => Look::button("", "", t!("smokestack-my-pick")).with("aria-pressed", is_on),
    }
}

fn call(call: Call, shape: CallShape) -> Look {
    let (label, icon) = match call.action {
        Action::Call => (t!("smokestack-call-button"), "shout"),
        Action::Sweep => (t!("smokestack-sweep-button"), "sweep"),
        Action::Replenish => (t!("smokestack-replenish-button"), "replenish"),
        Action::MadGrab => (t!("smokestack-mad-grab-button"), "cards"),
        _ => (t!("smokestack-pass-button"), "next"),
    };
    let class = match shape {
        CallShape::SideBySide => "",
        CallShape::IconAbove => "icon-above",
        CallShape::IconAlone => "icon-only",
    };
    Look::button(class, icon, label)
        .class("urged", call.is_urged)
        .with("aria-disabled", !call.is_allowed)
}

fn sign(sign: Sign) -> Look {
    let word = match sign {
        Sign::TooLate => t!("sign-too-late"),
        Sign::NoSet => t!("sign-no-set"),
        Sign::Sweep => t!("sign-sweep"),
        Sign::Grab => t!("sign-grab"),
        Sign::Pass => t!("sign-pass"),
    };
    Look::new("b", "sign").class("late", matches!(sign, Sign::TooLate | Sign::NoSet)).text(word)
}

/// A screen reader hears the log's sentence in its place.
fn shout(set: WonSet, portrait: usize, shows_cards: bool) -> Look {
    let kind = match set.kind {
        SetKind::Smokestack => "single",
        SetKind::StraightStack => "straight",
        SetKind::DoubleSmokestack => "double",
    };
    let picture = |card| format!(r#"<span class="card">{}</span>"#, card_svg(card, Detail::Mini));
    let cards: String =
        by_rank(set.cards).into_iter().filter(|_| shows_cards).map(picture).collect();
    let face = markup::portrait(portrait, Mood::Glad);
    let markup = format!(r#"<div class="{kind}">{face}<b class="label"></b>{cards}</div>"#);
    Look::new("div", "shout")
        .markup(markup)
        .text_in("b", t!("sign-set", set = set.kind.to_string()))
}
