//! One seat's game of STACKED!, analysed: how its chance went, and what moved it.

use super::fast_forward::{IdleTurns, idle_move};
use crate::bots::stacked::choose;
use crate::coach::{Analysis, CLEARLY, Decision, Draw, Reason};
use crate::players::Level;
use crate::rules::stacked::{Move, State, View};
use crate::rules::{Game, Seat};
use crate::session::playable::FastForward;
use crate::session::replay::{Replay, Sign, Study};

/// The costliest are marked, and can be tried again.
pub const MOST_LAPSES: usize = 6;
/// Of finds, of good draws and of bad ones.
const MOST_OF_EACH: usize = 2;
/// Draws are called kind or unkind if their luck adds up to this much.
const NOTABLE_LUCK: f32 = 0.15;

/// Two moves of a decision, of which one was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contrast {
    pub position: usize,
    pub better: Move,
    /// Between their chances.
    pub gap: f32,
    pub reason: Option<Reason>,
}

/// Where the game turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// Before a choice, or after anything else.
    pub position: usize,
    pub cause: &'static str,
    /// Before and after.
    pub chances: [f32; 2],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    seat: Seat,
    pub analysis: Analysis,
    /// Both the widest first.
    pub lapses: Vec<Contrast>,
    pub finds: Vec<Contrast>,
    chances: Vec<(usize, f32)>,
    pub turn: Option<Turn>,
    /// Where the seat last passed up a play, for which fast-forward does not stop again.
    declined: Option<View>,
}

impl Study<State> for Review {
    fn new(seat: Seat) -> Review {
        Review { seat, ..Review::default() }
    }

    fn seat(&self) -> Seat {
        self.seat
    }

    fn add(&mut self, replay: &Replay<State>, position: usize) {
        let (game, seat) = (replay.game_at(position), self.seat);
        if position == replay.timeline.last() {
            return self.finish(&game, position);
        }
        let Some(played) = replay.move_at(position).filter(|_| game.to_move() == Some(seat)) else {
            return;
        };
        let (view, player) = (game.view(seat), &replay.about.players[seat]);
        let decision = Decision::of(position, &view, played);
        let draw = (played == Move::Draw)
            .then(|| {
                Draw::of(position, &view, game.deck(), &replay.game_at(position + 1).view(seat))
            })
            .flatten();
        let before = decision.as_ref().map(|it| it.best().1).or(draw.map(|it| it.expected));
        let after =
            draw.map(|it| it.chance).or(decision.as_ref().and_then(|it| it.chance_of(played)));
        if let Some((before, after)) = before.zip(after) {
            self.chances.pop_if(|last| last.0 == position);
            self.chances.extend([(position, before), (position + 1, after)]);
        }
        self.analysis.draws.extend(draw);
        // What fast-forward played is not the player's choice.
        let was_idle =
            player.auto && idle_move(&view, player.pinned, self.declined.as_ref()) == Some(played);
        if !was_idle && IdleTurns.declines(&view, played) {
            self.declined = Some(view);
        }
        if let Some(decision) = decision.filter(|_| !was_idle) {
            self.judge(&decision, &view);
            self.analysis.decisions.push(decision);
        }
    }

    fn marks(&self) -> Vec<(usize, Sign)> {
        let lapses = self.worst_lapses(None).into_iter().map(|position| (position, Sign::Lapse));
        let finds = self.finds.iter().take(MOST_OF_EACH).map(|it| (it.position, Sign::Find));
        let mut marks = Vec::from_iter(lapses.chain(finds));
        for (sign, direction) in [(Sign::GoodDraw, 1.0), (Sign::BadDraw, -1.0)] {
            let mut draws = Vec::from_iter(
                self.analysis.draws.iter().map(|it| (it.index, it.luck() * direction)),
            );
            tiny_sort::stable::sort_by(&mut draws, |one, other| other.1.total_cmp(&one.1));
            // Just after the draw, when its cards are in the hand.
            marks.extend(
                draws
                    .iter()
                    .take(MOST_OF_EACH)
                    .filter(|it| it.1 >= CLEARLY)
                    .map(|it| (it.0 + 1, sign)),
            );
        }
        marks
    }

    fn chances(&self) -> &[(usize, f32)] {
        &self.chances
    }

    fn turn(&self) -> Option<usize> {
        self.turn.map(|it| it.position)
    }
}

impl Review {
    fn judge(&mut self, decision: &Decision, view: &View) {
        let (played, best) = (decision.played, decision.best().0);
        let (list, better, worse) = if decision.is_lapse(view) {
            (&mut self.lapses, best, played)
        } else {
            (&mut self.finds, played, choose(Level::Normal, view, 0))
        };
        let chance = |mv| decision.chance_of(mv).unwrap_or_default();
        let (position, gap) = (decision.index, chance(better) - chance(worse));
        if gap >= CLEARLY {
            let contrast =
                Contrast { position, better, gap, reason: Reason::between(view, better, worse) };
            list.insert(list.partition_point(|it| it.gap >= gap), contrast);
        }
    }

    /// The game turned at the widest swing towards its result. The result itself would always be one.
    fn finish(&mut self, end: &State, position: usize) {
        let has_won = end.winners().contains(self.seat);
        let mut widest = CLEARLY;
        for pair in self.chances.windows(2) {
            let swing = if has_won { pair[1].1 - pair[0].1 } else { pair[0].1 - pair[1].1 };
            if swing > widest {
                let cause = self.cause_at(pair[0].0);
                let position = if cause == "choice" { pair[0].0 } else { pair[1].0 };
                (widest, self.turn) =
                    (swing, Some(Turn { position, cause, chances: [pair[0].1, pair[1].1] }));
            }
        }
        if end.is_over() {
            self.chances.push((position, f32::from(has_won) / end.winners().len() as f32));
        }
    }

    /// The positions of the costliest lapses, or of those of one kind, in the order of the game. A move that was
    /// passed up turn after turn counts once.
    pub fn worst_lapses(&self, kind: Option<&str>) -> Vec<usize> {
        let (mut positions, mut moves) = (Vec::new(), Vec::new());
        for lapse in
            self.lapses.iter().filter(|it| kind.is_none() || it.reason.map(Reason::id) == kind)
        {
            if positions.len() < MOST_LAPSES && !moves.contains(&lapse.better) {
                positions
                    .insert(positions.partition_point(|&it| it < lapse.position), lapse.position);
                moves.push(lapse.better);
            }
        }
        positions
    }

    pub fn kindness(&self) -> &'static str {
        match self.analysis.luck() {
            NOTABLE_LUCK.. => "kind",
            luck if luck <= -NOTABLE_LUCK => "unkind",
            _ => "even",
        }
    }

    /// What moved the chance on from a position.
    fn cause_at(&self, position: usize) -> &'static str {
        if self.lapses.iter().any(|it| it.position == position) {
            "choice"
        } else if self.analysis.draws.iter().any(|it| it.index == position) {
            "draw"
        } else {
            "other"
        }
    }

    /// The kind of lapse that has cost most in these games, as a [`Reason::id`].
    pub fn costliest_kind<'a>(reviews: impl Iterator<Item = &'a Review>) -> Option<&'static str> {
        let lapses = Vec::from_iter(reviews.flat_map(|review| &review.lapses));
        let cost = |kind| {
            let of_kind = lapses.iter().filter(|it| it.reason.map(Reason::id) == Some(kind));
            (kind, of_kind.map(|it| it.gap).sum::<f32>())
        };
        let costs = Reason::IDS.map(cost).into_iter().filter(|it| it.1 > 0.0);
        costs.max_by(|one, other| one.1.total_cmp(&other.1)).map(|it| it.0)
    }
}
