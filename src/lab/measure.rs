//! What is counted in one game. The names are those of [`QUESTIONS`](super::QUESTIONS).

use super::{SECONDS_A_MOVE, Sample, Series};
use crate::record::{AnyRecord, Record, either};
use crate::rules::{Game, Seats, smokestack, stacked};

impl Series {
    /// Of its game `index`.
    pub fn measure(&self, index: u32, record: &AnyRecord) -> Sample {
        let (winners, first) = either!(record, it => (it.now().winners(), it.start().to_move()));
        let mut sample = Sample {
            index,
            winners,
            shift: self.shift(index),
            first: first.unwrap_or(0),
            ..Sample::default()
        };
        either!(record, record => count_closeness(record, &mut sample));
        match record {
            AnyRecord::Stacked(record) => count_stacked(record, &mut sample),
            AnyRecord::Smokestack(record) => count_smokestack(record, &mut sample),
        }
        sample
    }
}

impl Sample {
    fn count(&mut self, figure: &str, count: usize, out_of: usize) {
        self.counts.insert(figure.into(), [count as u64, out_of as u64]);
    }
}

fn count_closeness<G: Game>(record: &Record<G>, sample: &mut Sample) {
    let leaders = |game: &G| Seats::best(game.seats(), |seat| game.score(seat));
    let (mut game, mut leader, mut changes) = (*record.start(), None, 0);
    let mut at_halfway = leaders(&game);
    for (index, &mv) in record.moves().iter().enumerate() {
        _ = game.play(mv, &mut |_| {});
        let leaders = leaders(&game);
        if leaders.len() == 1 {
            changes += usize::from(leader.replace(leaders).is_some_and(|last| last != leaders));
        }
        if index == record.moves().len() / 2 {
            at_halfway = leaders;
        }
    }
    let mut scores = Vec::from_iter((0..game.seats()).map(|seat| game.score(seat)));
    scores.sort_unstable_by(|one, other| other.cmp(one));
    let was_behind = game.winners().iter().any(|seat| !at_halfway.contains(seat));
    sample.count("lead_changes", changes, 1);
    sample.count("wins_from_behind", was_behind.into(), 1);
    sample.count("final_margin", (scores[0] - scores[1]).into(), 1);
}

fn count_stacked(record: &Record<stacked::State>, sample: &mut Sample) {
    use stacked::{Event, Move};
    let mut game = *record.start();
    let (mut turns, mut busy_turns, mut decisions, mut is_called) = (0, 0, 0, false);
    // By seat, how many turns have begun since it last played a card.
    let (mut droughts, mut longest_drought, mut is_stealth) = ([0; stacked::MAX_SEATS], 0, false);
    for &mv in record.moves() {
        let (seat, legal) = (game.board().turn, game.legal());
        decisions += usize::from(legal.can_take() || !legal.playable().is_empty());
        is_stealth =
            matches!(mv, Move::Play(card) if game.board().stacks[seat].blockers.contains(card));
        if mv.starts_turn() {
            turns += 1;
            droughts[seat] += 1;
        } else if matches!(mv, Move::Discard(_)) {
            longest_drought = droughts[seat].max(longest_drought);
        } else {
            busy_turns += usize::from(std::mem::take(&mut droughts[seat]) > 0);
        }
        game.play_unchecked(mv, &mut |event| is_called |= event == Event::Called);
    }
    let made =
        |is_counted: fn(&Move) -> bool| record.moves().iter().filter(|mv| is_counted(mv)).count();
    sample.rounds = Some(usize::div_ceil(turns, game.seats()) as u64);
    sample.ms = paced(record.moves().len());
    sample.count("called", is_called.into(), 1);
    sample.count("idle_turns", turns - busy_turns, turns);
    sample.count("longest_drought", longest_drought, 1);
    sample.count("decisions_per_turn", decisions, turns);
    sample.count("discards_per_turn", made(|mv| matches!(mv, Move::Discard(_))), turns);
    sample.count("blocks", made(|mv| matches!(mv, Move::Block(..))), 1);
    sample.count("unblocks", made(|mv| matches!(mv, Move::Unblock(..) | Move::UnblockOne(_))), 1);
    sample.count("takes", made(|mv| matches!(mv, Move::Take | Move::TakeCard(_))), 1);
    sample.count("kills", made(|mv| matches!(mv, Move::Restart(_))), 1);
    sample.count("stealth_wins", is_stealth.into(), 1);
}

fn count_smokestack(record: &Record<smokestack::State>, sample: &mut Sample) {
    use smokestack::{Event, SetKind};
    let (moves, has_clock) = (record.moves(), record.setup().has_clock());
    let time_of = |index: usize| if has_clock { moves[index].at() } else { paced(index + 1) };
    let (mut events, mut set_times) = (Vec::new(), vec![0]);
    record.replay(moves.len(), &mut |index, event| {
        events.push(event);
        set_times.extend(matches!(event, Event::Scored { .. }).then(|| time_of(index)));
    });
    let seen =
        |is_counted: &dyn Fn(&Event) -> bool| events.iter().filter(|it| is_counted(it)).count();
    let sets_of = |kind| seen(&|it| matches!(it, Event::Scored { set, .. } if set.kind == kind));
    let longest_wait = set_times.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
    sample.ms = moves.len().checked_sub(1).map_or(0, time_of);
    sample.count("longest_wait", ((longest_wait + 500) / 1_000) as usize, 1);
    sample.count(
        "swaps_per_set",
        seen(&|it| matches!(it, Event::Swapped { .. })),
        set_times.len() - 1,
    );
    sample.count("smokestacks", sets_of(SetKind::Smokestack), 1);
    sample.count("straight_stacks", sets_of(SetKind::StraightStack), 1);
    sample.count("double_smokestacks", sets_of(SetKind::DoubleSmokestack), 1);
    sample.count("sweeps", seen(&|it| matches!(it, Event::Swept { .. })), 1);
    sample.count("replenishes", seen(&|it| matches!(it, Event::Replenished { .. })), 1);
    sample.count("grabs", seen(&|it| matches!(it, Event::Scored { grabbed: true, .. })), 1);
}

fn paced(moves: usize) -> u64 {
    moves as u64 * SECONDS_A_MOVE * 1_000
}
