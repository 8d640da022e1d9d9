//! The sentences that every game has, and what each game supplies for them.

use std::fmt::Display;

use super::{Phrase, clock, commas, player, t};
use crate::players::{Level, Player};
use crate::record::{Challenge, Record, Series};
use crate::rules::{Game, Seat, Seats, Setup, stacked};

use crate::session::new_game::handicap;
use crate::session::replay::Whereabouts;
use crate::session::{Common, Guide, Notice, Playable, Rejection};

/// What a sentence calls the players.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    names: Vec<String>,
    /// The seat that is called "you". Nobody is, where several people read the same screen.
    pub you: Option<Seat>,
}

impl Names {
    pub fn new(players: &[Player], you: Option<Seat>) -> Names {
        Names { names: players.iter().map(|player| player.name.clone()).collect(), you }
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, seat: Seat) -> String {
        self.third_person(seat).to_string()
    }

    fn third_person(&self, seat: Seat) -> Phrase {
        player(self.names.get(seat).map_or("", String::as_str))
    }

    /// The seat's name, or "you".
    pub fn who(&self, seat: Seat) -> Phrase {
        if self.you == Some(seat) { Phrase::you() } else { self.third_person(seat) }
    }

    fn all(&self, seats: Seats) -> Phrase {
        Phrase::list(seats.iter().map(|seat| self.who(seat)))
    }
}

pub trait GameWords: Playable + Game<Refusal: Display> {
    /// The events as sentences, oldest first.
    fn log(events: &[Self::Event], names: &Names) -> Vec<String>;
    /// The move as an instruction.
    fn advice(action: Self::Action, names: &Names) -> String;

    fn hint_text(hint: &Self::Hint, table: &Self::Table, names: &Names) -> String;
    fn remark_text(remark: &Self::Remark, table: &Self::Table, names: &Names) -> String;
    /// The whole table, read aloud.
    fn describe(table: &Self::Table, names: &Names) -> String;
    /// "Ann won in 31 turns."
    fn challenge_text(result: &Challenge) -> String;
    /// What a lesson's guide says after a wrong move at the step with the message `step`.
    fn correction(objection: String, step: &str) -> String;
}

pub fn notice<G: GameWords>(notice: &Notice<G>, table: &G::Table, names: &Names) -> String {
    match notice {
        Notice::Rejected(_, Rejection::Rules(refusal)) => refusal.to_string(),
        Notice::Rejected(_, Rejection::Paused) => t!("rejected-paused"),
        Notice::Rejected(_, Rejection::HandChanged) => t!("rejected-hand-changed"),
        Notice::Rejected(_, Rejection::Unanswered) => t!("rejected-unanswered"),
        Notice::Hint(hint) => G::hint_text(hint, table, names),
        Notice::Undone { assisted: false } => t!("undone"),
        Notice::Undone { assisted: true } => t!("undone-assisted"),
        Notice::Step(action) => G::advice(*action, names),
        Notice::DeadEnd => t!("puzzle-dead-end"),
        Notice::Barred => t!("puzzle-barred"),
        Notice::NothingToUndo => t!("nothing-to-undo"),
        Notice::Objection { remark, .. } | Notice::NoHint(remark) | Notice::Remark(remark) => {
            G::remark_text(remark, table, names)
        }
    }
}

/// The line beside a game's title.
pub fn note(screen: &Common) -> String {
    let about = &screen.about;
    let is_tabletop = screen.tools.pause && about.people().len() > 1;
    let parts = [
        about.series.as_ref().map(|it| t!("note-match", game = it.played + 1, games = it.games)),
        is_tabletop.then(|| t!("note-open-hands")),
        about.assisted.then(|| t!("note-assisted")),
        head_starts(screen.setup, &about.players),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "Easy".
pub fn strength(level: Level) -> String {
    t!(&format!("options-seat-{}", level.strength().id()))
}

/// What wins, and how strong the strongest bot is. In a set position, such as a puzzle's, that would mislead.
pub fn terms(screen: &Common) -> String {
    let strengths = screen.about.players.iter().filter_map(|it| it.bot.map(Level::strength));
    let strongest = strengths
        .max_by_key(|&level| level as usize)
        .filter(|_| screen.about.deal.is_some())
        .map(strength);
    Vec::from_iter([goal(screen.setup)].into_iter().chain(strongest)).join(" · ")
}

fn goal(setup: Setup) -> String {
    match setup.options::<stacked::State>() {
        Some(options) => t!("note-first-to", goal = usize::from(options.goal)),
        None => t!("note-most-points"),
    }
}

fn head_starts(setup: Setup, players: &[Player]) -> Option<String> {
    let given = players.iter().zip(handicap(setup).to_list()).filter(|&(_, points)| points > 0);
    let given = Vec::from_iter(
        given.map(|(it, points)| t!("name-and-score", name = player(&it.name), score = points)),
    );
    (!given.is_empty()).then(|| t!("note-head-start", points = commas(given)))
}

pub fn winners(winners: Seats, names: &Names) -> String {
    let who = names.all(winners);
    match names.you {
        _ if winners.len() > 1 => t!("result-shared", names = who),
        Some(you) if winners.contains(you) => t!("result-you-win"),
        _ => t!("result-wins", name = who),
    }
}

/// The heading of a result. At the end of a match it is about the match.
pub fn headline<G: Game>(record: &Record<G>, names: &Names) -> String {
    let series = record.about.series.as_ref().map(|series| series.after(record.now()));
    match series.filter(Series::is_over).map(|series| series.leaders()) {
        _ if record.about.resigned => {
            let resigners = record.about.resigners();
            match names.you.filter(|&you| record.winners().contains(you)) {
                Some(_) => t!(
                    "result-friend-resigned",
                    names = names.all(resigners),
                    count = resigners.len()
                ),
                None if resigners.is_empty() || names.you.is_some() => t!("result-resigned"),
                None => winners(record.winners(), names),
            }
        }
        None => winners(record.now().winners(), names),
        Some(leaders) if names.you.is_some_and(|you| leaders == Seats::NONE.with(you)) => {
            t!("result-you-win-match")
        }
        Some(leaders) => {
            t!("result-wins-match", names = names.all(leaders), count = leaders.len())
        }
    }
}

/// A match's running score or its result, leaders first.
pub fn match_score(series: &Series, names: &Names) -> String {
    let mut seats: Vec<_> = series.points.iter().copied().enumerate().collect();
    tiny_sort::stable::sort_by_key(&mut seats, |&(_, points)| std::cmp::Reverse(points));
    let total = |(seat, points)| t!("name-and-score", name = names.who(seat), score = points);
    let totals = commas(seats.into_iter().map(total));
    if series.is_over() {
        t!("match-over", names = names.all(series.leaders()), totals = totals)
    } else {
        t!("match-so-far", played = series.played, games = series.games, totals = totals)
    }
}

pub fn challenge<G: GameWords>(result: &Challenge) -> String {
    let text = G::challenge_text(result);
    if result.assisted { t!("challenge-assisted", result = text) } else { text }
}

pub fn lesson_title(id: &str) -> String {
    t!(&format!("{id}-title"))
}

pub fn guide<G: GameWords>(guide: &Guide<G>, table: &G::Table, names: &Names) -> String {
    let Some(step) = guide.step else { return t!(&format!("{}-passed", guide.id)) };
    let step = format!("{}-step-{}", guide.id, step + 1);
    match &guide.objection {
        Some(objection) => G::correction(G::remark_text(objection, table, names), &step),
        None => t!(&step),
    }
}

/// "Move 12 of 300", or "0:07 of 1:02".
pub fn place(place: Whereabouts) -> String {
    match place {
        Whereabouts::Time { at, of } => t!("replay-time", at = clock(at), of = clock(of)),
        Whereabouts::Move { at, of } => t!("replay-move", at = at, of = of),
    }
}
