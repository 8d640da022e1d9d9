//! What each part of the STACKED! table looks like and is called.

use crate::cards::{ACE, Card};
use crate::layout::stacked::{Deed, Part, PileKind};
use crate::players::portraits;
use crate::rules::stacked::State;
use crate::session::Screen;
use crate::session::stacked::{HandCard, Play, Says};
use crate::ui::art::{markup, rank_label, suit_class};
use crate::ui::table::Look;
use crate::words::game::Names;
use crate::words::{stacked as words, t};

pub fn look(part: &Part, screen: &Screen<State>, names: &Names) -> Look {
    let hidden = |look: Look| look.with("aria-hidden", true);
    let lit = |look: Look, is_lit: bool| look.with("aria-disabled", !is_lit);
    match *part {
        Part::Table { is_racing } => Look::group("stacked").class("racing", is_racing),
        Part::Race => {
            Look::group("race").named("region", t!("stacked-stacks")).with("translate", "no")
        }
        Part::Lane(seat, marks) => {
            Look::group(&format!("lane player-{}", portraits(&screen.common.about.players)[seat]))
                .class("own", marks.is_own)
                .class("to-move", marks.is_to_move)
                .class("leads", marks.leads)
                .class("target", marks.is_target)
        }
        Part::Face { seat, mood, score, is_crowned } => {
            let badge = if score > 0 { format!("<b>{score}</b>") } else { String::new() };
            Look::face(&screen.common, seat, mood, is_crowned, &badge).with("data-key", seat + 1)
        }
        Part::Name { seat, hand_size } => {
            let count =
                format!(r#"<small aria-hidden="true">{}<b></b></small>"#, markup::icon("cards"));
            Look::new("h2", "lane-head")
                .markup(format!(r#"<bdi></bdi>{count}<span class="unseen"></span>"#))
                .text_in("bdi", names.name(seat))
                .text_in("b", hand_size.to_string())
                .text_in(".unseen", t!("card-count", count = hand_size))
        }
        Part::LastTurn(ref turn, ref deeds) => {
            let shown = |&Deed(icon, card): &Deed| {
                let icon =
                    icon.map(|name| format!(r#"<i data-deed="{name}">{}</i>"#, markup::icon(name)));
                icon.unwrap_or_default() + &markup::glyph(card)
            };
            Look::new("p", "last-turn")
                .named("img", words::turn(turn, names))
                .markup(deeds.iter().map(shown).collect())
        }
        Part::Rail { goal, is_close } => {
            let ranks =
                (ACE..=goal).map(|rank| format!(r#"<i data-rank="{}"></i>"#, rank_label(rank)));
            hidden(Look::new("div", "track-ranks")).class("close", is_close).markup(ranks.collect())
        }
        Part::NoStacks => Look::new("p", "unread").text(t!("stacked-lane-empty")),
        Part::Stack(ref laid) => Look::group("stack")
            .class("blocked", laid.stack.blocked)
            .named("group", words::describe_stack(laid.stack, laid.needs.clone())),
        Part::Named(card) => Look::new("span", "named").named("img", card.to_string()),
        Part::Next(card) => hidden(Look::new("span", "stack-needs")).markup(markup::glyph(card)),
        Part::Length(suit, height) => Look::new("span", &format!("length {}", suit_class(suit)))
            .markup(format!(r#"<i style="--cards:{height}"></i>"#)),
        Part::BlockedTop(card) => Look::new("span", "blocked-top")
            .named("img", card.to_string())
            .markup(markup::glyph(card)),
        Part::Frees(ref cards) => {
            let ranks = cards.iter().map(|card| format!("<i>{}</i>", rank_label(card.rank())));
            hidden(Look::new("span", "frees")).markup(ranks.collect())
        }
        Part::LaneButton { seat, is_target } => {
            let own = (names.you == Some(seat)).then(|| t!("stacked-your-stacks"));
            let name = own.unwrap_or_else(|| t!("stacked-stacks-of", name = names.name(seat)));
            Look::target("lane-target", name).with("tabindex", if is_target { 0 } else { -1 })
        }
        Part::Tip(tip) => Look::new("p", "tip").text(t!(tip.0)),

        Part::Piles => Look::group("piles").named("region", t!("stacked-piles")),
        Part::Well { is_lit } => Look::new("span", "well").class("glows", is_lit),
        Part::Pile { kind, size, top, is_lit, shows_name } => {
            pile(kind, size, top, shows_name).class("lit", is_lit)
        }
        Part::Reach => Look::group("reach").named("group", t!("stacked-within-reach")),
        Part::Take(card) => Look::target("", t!("stacked-take-card", card = card)),
        Part::Log => Look::button("quiet icon-only", "list", t!("log")),

        Part::Ledge { is_beside } => Look::group("ledge").class("beside", is_beside),
        Part::HandsHidden => Look::new("p", "hands-hidden").text(t!("stacked-hands-hidden")),
        Part::Prompt { ref says, hurried_turns, .. } => {
            let meanwhile = hurried_turns.map(|count| t!("stacked-meanwhile", count = count));
            Look::new("div", "prompt")
                .class("message", matches!(says, Says::Notice(_)))
                .markup(r#"<div><small class="meanwhile"></small> <p></p></div>"#.into())
                .text_in("small", meanwhile.unwrap_or_default())
                .text_in("p", words::says(says, &screen.table, names))
        }
        Part::Pin { is_on } => {
            Look::button("quiet icon-only", "pin", t!("stacked-pin")).with("aria-pressed", is_on)
        }
        Part::Hand => Look::group("hand").named("group", t!("your-hand")),
        Part::Held(card) => held(card),
        Part::Actions => Look::group("actions"),
        Part::FastForward { is_on, is_offered, is_narrow } => {
            Look::button("fast-forward", "forward", t!("stacked-fast-forward"))
                .class("offered", is_offered)
                .class("icon-above", is_narrow)
                .with("aria-pressed", is_on)
        }
        Part::Draw { is_lit } => {
            lit(Look::button("primary draw", "", t!("stacked-draw-button")), is_lit)
        }
        Part::Play(ref play) => {
            lit(Look::button("primary play", "", play_label(play.as_ref(), names)), play.is_some())
        }
        Part::Block(seat, card) => lit(
            Look::button("primary block", "", play_label(Some(&Play::Block(seat, card)), names)),
            true,
        ),
        Part::Discard { is_lit, suggested } => {
            let label = match suggested {
                0 | 1 => t!("stacked-discard-button"),
                count => t!("stacked-discard-several", count = count),
            };
            lit(Look::button("primary discard", "", label), is_lit)
        }
        Part::OpenHands => Look::group("open-hands").named("group", t!("note-open-hands")),
        Part::OpenHand(seat) => Look::group("open-hand").named("group", names.name(seat)),
        Part::OpenName(seat) => {
            Look::new("span", "name").markup("<bdi></bdi>".into()).text_in("bdi", names.name(seat))
        }
    }
}

fn pile(kind: PileKind, size: usize, top: Option<Card>, shows_name: bool) -> Look {
    let (class, title) = match kind {
        PileKind::Deck => ("pile deck", t!("stacked-deck")),
        PileKind::Discard => ("pile discards", t!("stacked-discards")),
        PileKind::Out => ("pile out", t!("stacked-out")),
    };
    let name = match top {
        Some(card) => t!("stacked-pile-face-up", pile = &title, count = size, card = card),
        None => t!("stacked-pile", pile = &title, count = size),
    };
    Look::target(class, name)
        .markup(r#"<span><small></small> <b translate="no"></b></span>"#.into())
        .text_in("small", if shows_name { title } else { String::new() })
        .text_in("b", size.to_string())
}

fn held(card: HandCard) -> Look {
    let mut look = Look::target("card-button repeats", card.held.0.to_string());
    let mut notes = Vec::new();
    for (is_on, class, note) in [
        (card.is_playable, "playable", "stacked-mark-playable"),
        (card.is_spare, "spare", "stacked-mark-spare"),
        (card.is_pinned, "pinned", "stacked-mark-pinned"),
        (card.is_new, "new", "stacked-mark-new"),
    ] {
        if is_on {
            look = look.class(class, true);
            notes.push(t!(note));
        }
    }
    look.with("aria-description", notes.join(" ")).with("aria-pressed", card.is_selected)
}

fn play_label(play: Option<&Play>, names: &Names) -> String {
    let rank = |card: Card| rank_label(card.rank());
    match play {
        Some(&Play::Block(seat, _)) => t!("stacked-block-button", name = names.name(seat)),
        Some(Play::Build(run)) if run.restarts() => t!("stacked-restart-button"),
        Some(Play::Build(run)) if run.first != run.last => {
            t!("stacked-play-run", first = rank(run.first), last = rank(run.last))
        }
        _ => t!("stacked-play-button"),
    }
}
