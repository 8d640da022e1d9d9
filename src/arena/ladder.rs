//! `arena ladder`: every rival against every other, and the ratings and habits that follow.

use rayon::prelude::*;
use serde_json::{Map, json};

use super::game_named;
use super::habits::Habits;
use super::ratings::fit;
use crate::lab::Series;
use crate::players::Level;
use crate::progress::ladder::{self, LOWEST_RATING};
use crate::rules::{GameKind, with_game};

const RIVALS: usize = Level::RIVALS.len();

#[derive(clap::Args)]
pub struct Ladder {
    /// stacked or smokestack
    #[arg(long, value_parser = game_named)]
    game: GameKind,
    /// How many games each pair of rivals plays, up to 100,000
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Decides the deals
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// What one rival did in all its games.
#[derive(Clone, Default)]
pub struct Figures {
    /// By the other's rung, with a shared win as a half.
    pub wins: [f64; RIVALS],
    /// Each with its mean over the games.
    pub habits: Vec<(&'static str, f64)>,
}

impl Ladder {
    /// One line of JSON for each rival, weakest first.
    pub fn lines(&self) -> Vec<String> {
        let figures = with_game!(self.game, G => round_robin::<G>(self.games, self.seed));
        let ratings = ratings(&figures, self.games);
        let round = |number: f64| (number * 1000.0).round() / 1000.0;
        let line = |(rung, figures): (usize, &Figures)| {
            let share = |other: usize| round(figures.wins[other] / f64::from(self.games));
            let habits = figures.habits.iter().map(|&(name, it)| (name.into(), round(it).into()));
            json!({
                "bot": Level::RIVALS[rung].id(),
                "rating": ratings[rung].round() as i64,
                "wins_against_below": rung.checked_sub(1).map(share),
                "per_game": Map::from_iter(habits),
            })
        };
        figures.iter().enumerate().map(line).map(|line| line.to_string()).collect()
    }
}

/// By rung.
pub fn round_robin<G: Habits>(games: u32, seed: u64) -> Vec<Figures> {
    let habits = G::HABITS.iter().map(|&name| (name, 0.0)).collect();
    let mut figures = vec![Figures { habits, ..Figures::default() }; RIVALS];
    let games_each = f64::from(games) * (RIVALS - 1) as f64;
    for pair in (0..RIVALS).flat_map(|high| (0..high).map(move |low| [low, high])) {
        let bots = pair.map(|rung| Some(Level::RIVALS[rung])).into();
        let series = Series { setup: ladder::setup(G::KIND), bots, seed, yardstick_speed: false };
        let play = |index: u32| {
            let record = series.play(index).of_game::<G>().expect("the series is of this game");
            let winners = record.now().winners();
            [0, 1].map(|listed| (listed + index as usize) % 2).map(|seat| {
                let share = f64::from(winners.contains(seat)) / winners.len().max(1) as f64;
                (share, G::habits(&record, seat))
            })
        };
        for sides in Vec::from_par_iter((0..games).into_par_iter().map(play)) {
            for (listed, (share, counts)) in sides.into_iter().enumerate() {
                let own = &mut figures[pair[listed]];
                own.wins[pair[1 - listed]] += share;
                for (habit, count) in own.habits.iter_mut().zip(counts) {
                    habit.1 += count as f64 / games_each;
                }
            }
        }
    }
    figures
}

fn ratings(figures: &[Figures], games: u32) -> [f64; RIVALS] {
    let fitted = fit(&Vec::from_iter(figures.iter().map(|it| it.wins.to_vec())), games);
    std::array::from_fn(|rung| f64::from(LOWEST_RATING) + fitted[rung])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{smokestack, stacked};

    const GAMES: u32 = 100;

    /// Fewer games than the docs' figures come from, on other deals. Each rival's habits, by name.
    fn measure<G: Habits>() -> impl Fn(&str) -> [f64; RIVALS] {
        let figures = round_robin::<G>(GAMES, 1);
        let measured = ratings(&figures, GAMES);
        assert!(measured.is_sorted(), "{measured:?}");
        // From the middle rival, since the weakest wins too seldom to be measured well.
        let gaps = |ratings: [f64; RIVALS]| ratings.map(|it| it - ratings[RIVALS / 2]);
        let stated = Level::RIVALS.map(|rival| ladder::rating(G::KIND, rival).unwrap().into());
        let is_near = |(one, other): (f64, f64)| (one - other).abs() < 100.0;
        assert!(gaps(measured).into_iter().zip(gaps(stated)).all(is_near), "{measured:?}");
        move |name| {
            std::array::from_fn(|rung| {
                figures[rung].habits.iter().find(|it| it.0 == name).unwrap().1
            })
        }
    }

    fn keenest(habit: [f64; RIVALS]) -> Level {
        Level::RIVALS[(0..RIVALS).max_by(|&a, &b| habit[a].total_cmp(&habit[b])).unwrap()]
    }

    #[test]
    fn the_rivals_of_stacked_rise_as_stated_and_one_blocks_and_one_hoards() {
        let habit = measure::<stacked::State>();
        assert_eq!(
            [keenest(habit("blocks")), keenest(habit("needed_cards_kept"))],
            [Level::Hugo, Level::Greta]
        );
    }

    #[test]
    fn the_rivals_of_smokestack_rise_as_stated_and_one_sweeps() {
        assert_eq!(keenest(measure::<smokestack::State>()("sweeps")), Level::Hugo);
    }
}
