//! Practice games, and the lessons that temporal-difference learning draws from them.
//!
//! One discard matters far less than the luck of the next draw. So beside each game runs a twin in which
//! seat 0 chose otherwise and the same cards fall: the gap between the two shows what the choice was worth.

use super::pupil::{self, Player};
use crate::bots::FIRST_PRACTICE_DEAL;
use crate::bots::stacked::choose;
use crate::bots::stacked::expert::judge::Judge;
use crate::bots::stacked::expert::net::Net;
use crate::bots::stacked::expert::outlook::{Outlook, Setting};
use crate::bots::stacked::expert::plan::Plan;
use crate::cards::Shuffler;
use crate::rules::stacked::{Options, State};
use crate::rules::{Game, Seat};

/// The share of a turn's target that comes from later turns rather than from the next one's estimate.
const LAMBDA: f32 = 0.8;
/// How many turns a twin is followed for, on average, if nothing parts it from its game.
const TWIN_TURNS: usize = 6;

/// The end of a turn.
#[derive(Clone, Copy)]
pub struct Example {
    pub outlook: Outlook,
    pub setting: Setting,
}

pub struct Sample {
    pub example: Example,
    /// The chance of winning that the rest of the game suggests.
    pub target: f32,
    /// The same turn in the twin game, and how much better its chance is.
    pub twin: Option<(Example, f32)>,
}

struct Turn {
    /// `None` if the turn won.
    example: Option<Example>,
    best_chance: f32,
    /// Whether it played something other than its best plan.
    strayed: bool,
    twin: Option<TwinTurn>,
}

struct TwinTurn {
    example: Example,
    /// The twin's chance one round later.
    next_chance: f32,
    /// Whether the next turn has the same twin.
    goes_on: bool,
}

pub struct Practice<'a> {
    pub net: &'a Net,
    pub dice: &'a mut Shuffler,
    pub lessons: Vec<Sample>,
    /// Seat 0's latest, since a twin shares most of its work.
    judge: Option<Judge<'a>>,
}

impl<'a> Practice<'a> {
    pub fn new(net: &'a Net, dice: &'a mut Shuffler) -> Self {
        Practice { net, dice, lessons: Vec::new(), judge: None }
    }

    /// Plays one game with the pupil in seat 0, adds its lessons, and returns the pupil's share of the win.
    pub fn play(&mut self, options: Options, players: &[Player]) -> f32 {
        let mut game = State::deal(options, players.len(), FIRST_PRACTICE_DEAL + self.number());
        let mut turns: Vec<Vec<Turn>> = players.iter().map(|_| Vec::new()).collect();
        let mut twin: Option<(State, Example)> = None;
        while !game.is_over() {
            let seed = self.number();
            let turn =
                self.round(&mut game, players, seed, &mut |seat, turn| turns[seat].push(turn));
            if let Some((mut other, example)) = twin.take() {
                let next = self.round(&mut other, players, seed, &mut |_, _| {});
                let next_chance =
                    next.as_ref().map_or_else(|| share(&other, 0), |next| next.1.best_chance);
                if turn.is_some() && self.worth_following(&game, &other) {
                    twin = next.and_then(|next| Some((other, next.1.example?)));
                }
                if let Some(last) = turns[0].last_mut() {
                    last.twin = Some(TwinTurn { example, next_chance, goes_on: twin.is_some() });
                }
            }
            if let Some((before, turn)) = turn {
                if twin.is_none() && turn.example.is_some() {
                    twin = self.branch(before, &game);
                }
                turns[0].push(turn);
            }
        }
        for (seat, turns) in turns.into_iter().enumerate() {
            self.learn(turns, share(&game, seat));
        }
        share(&game, 0)
    }

    fn number(&mut self) -> u64 {
        ((self.dice.below(1 << 24) as u64) << 24) + self.dice.below(1 << 24) as u64
    }

    /// Plays to the end of seat 0's next turn. Returns it, with the game as it stood after the draw.
    fn round(
        &mut self,
        game: &mut State,
        players: &[Player],
        seed: u64,
        note_rival: &mut dyn FnMut(Seat, Turn),
    ) -> Option<(State, Turn)> {
        while let Some(seat) = game.to_move() {
            let seed = seed + (seat * 32 + game.board().hand_sizes[seat]) as u64;
            if let Player::Bot(level) = players[seat] {
                game.play_unchecked(choose(level, &game.view(seat), seed), &mut |_| {});
                continue;
            }
            game.play_unchecked(
                pupil::opening(self.net, players[seat], &game.view(seat), seed),
                &mut |_| {},
            );
            let (before, view) = (*game, game.view(seat));
            if !view.is_my_turn() {
                continue;
            }
            let mut judge = Judge::new(self.net, &view).after(self.judge.take_if(|_| seat == 0));
            let (plan, best_chance) = pupil::plan(&mut judge, players[seat], &view);
            let example = follow(&plan, &judge, game);
            let turn =
                Turn { example, best_chance, strayed: plan.chance < best_chance, twin: None };
            if seat == 0 {
                self.judge = Some(judge);
                return Some((before, turn));
            }
            note_rival(seat, turn);
        }
        None
    }

    /// The game if seat 0 had finished its turn in some other way than in `played`.
    fn branch(&mut self, mut game: State, played: &State) -> Option<(State, Example)> {
        let view = game.view(0);
        let mut judge = Judge::new(self.net, &view).after(self.judge.take());
        let plan = pupil::other_plan(&mut judge, &view, &played.view(0), self.dice);
        let example = follow(&plan, &judge, &mut game)?;
        (game.to_move() != Some(0) && game != *played).then_some((game, example))
    }

    /// A twin teaches while it holds other cards and draws the same ones.
    fn worth_following(&mut self, game: &State, twin: &State) -> bool {
        game.board().deck_size == twin.board().deck_size
            && game.view(0).hand != twin.view(0).hand
            && self.dice.below(TWIN_TURNS) != 0
    }

    fn learn(&mut self, turns: Vec<Turn>, result: f32) {
        let (mut target, mut next_chance, mut gap) = (result, result, 0.0);
        for Turn { example, best_chance, strayed, twin } in turns.into_iter().rev() {
            let twin = twin.map(|twin| {
                let next_gap = twin.next_chance - next_chance;
                gap = next_gap + if twin.goes_on { LAMBDA * (gap - next_gap) } else { 0.0 };
                (twin.example, gap)
            });
            // A turn without a twin teaches little, and is much like its neighbours.
            if twin.is_some() || self.dice.below(4) == 0 {
                self.lessons.extend(example.map(|example| Sample { example, target, twin }));
            }
            target = best_chance + if strayed { 0.0 } else { LAMBDA * (target - best_chance) };
            next_chance = best_chance;
        }
    }
}

fn follow(plan: &Plan, judge: &Judge, game: &mut State) -> Option<Example> {
    for &mv in plan.moves.iter() {
        game.play_unchecked(mv, &mut |_| {});
    }
    plan.outlook.map(|outlook| Example { outlook, setting: judge.setting })
}

fn share(game: &State, seat: Seat) -> f32 {
    let winners = game.winners();
    if winners.contains(seat) { 1.0 / winners.len() as f32 } else { 0.0 }
}
