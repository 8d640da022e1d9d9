//! The puzzles that ship: one record to a line, whose moves are a solution. A puzzle's number is its line's.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Goal, Puzzle, PuzzleKind, PuzzleRules};
use crate::record::AnyRecord;
use crate::rules::GameKind;

/// The puzzle of the day is one of this many. Players on different versions compare results, so it never changes.
const DAILY_CHOICE: u32 = 1_200;
/// Each day moves on by this many, which changes the kind and the grade, and visits every puzzle.
const DAILY_STRIDE: u32 = 19;
/// A puzzle is picked at random among this many of those that fit best.
const NEAREST: usize = 12;

/// A line's `puzzle` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub number: u32,
    pub difficulty: u16,
    #[serde(flatten)]
    pub goal: Goal,
}

impl Listed {
    pub fn game(self) -> GameKind {
        self.goal.kind().map_or(GameKind::Stacked, PuzzleKind::game)
    }
}

pub struct Pack(Vec<(Listed, String)>);

impl Pack {
    /// `None` if the text is no pack. A position is read only when it is wanted.
    pub fn read(text: &str) -> Option<Pack> {
        #[derive(Deserialize)]
        struct Entry {
            puzzle: Listed,
        }
        let line =
            |text: &str| Some((serde_json::from_str::<Entry>(text).ok()?.puzzle, text.into()));
        text.lines().map(line).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty()).map(Pack)
    }

    pub fn all(&self) -> impl Iterator<Item = Listed> {
        self.0.iter().map(|line| line.0)
    }

    pub fn listed(&self, number: u32) -> Option<Listed> {
        self.all().find(|listed| listed.number == number)
    }

    /// `None` if there is no such puzzle of this game.
    pub fn puzzle<G: PuzzleRules>(&self, number: u32) -> Option<Puzzle<G>> {
        let (listed, text) = self.0.iter().find(|line| line.0.number == number)?;
        let record = AnyRecord::from_json(&serde_json::from_str(text).ok()?).ok()?;
        Some(Puzzle { game: *record.of_game::<G>()?.start(), seat: 0, goal: listed.goal })
    }

    /// A puzzle of about this difficulty, of `game` if there is one. Those that have been seen come last.
    pub fn pick(
        &self,
        difficulty: i32,
        game: Option<GameKind>,
        is_seen: impl Fn(u32) -> bool,
        random: u64,
    ) -> Option<Listed> {
        let mut fitting =
            Vec::from_iter(self.all().filter(|it| game.is_none_or(|game| it.game() == game)));
        if !fitting.iter().all(|it| is_seen(it.number)) {
            fitting.retain(|it| !is_seen(it.number));
        }
        // The kind is drawn first, or those that are common at this level would crowd out the rest.
        let kind = fitting.get((random % fitting.len().max(1) as u64) as usize)?.goal.kind();
        fitting.retain(|it| it.goal.kind() == kind);
        tiny_sort::stable::sort_by_key(&mut fitting, |it| {
            i32::from(it.difficulty).abs_diff(difficulty)
        });
        fitting.get((random >> 32) as usize % fitting.len().min(NEAREST)).copied()
    }
}

pub fn daily_number(day: NaiveDate) -> u32 {
    day.num_days_from_ce().unsigned_abs() * DAILY_STRIDE % DAILY_CHOICE + 1
}
