use super::{Moment, Replay, Replayed, Sign, Whereabouts};
use crate::players::Player;
use crate::record::{About, AnyRecord, Record, read};
use crate::rules::playout::random_game;
use crate::rules::{Game, SeatView, smokestack, stacked};

/// The moves from `from` up to `to`, as a turn link would bring them.
fn stretch<G: Game>(record: &Record<G>, from: usize, to: usize) -> Record<G> {
    let about = About { skipped: from, ..record.about.clone() };
    let mut part = Record::new(record.replay(from, &mut |_, _| {}), about);
    assert!(part.extend(&record.moves()[from..to]));
    part
}

fn agrees_with_its_record<G: Replayed>(record: Record<G>) {
    let replay = Replay::of(std::slice::from_ref(&record)).unwrap();
    let timeline = &replay.timeline;
    assert_eq!(timeline.last(), record.moves().len());
    let (mut game, mut events) = (*record.start(), Vec::new());
    for position in 0..=timeline.last() {
        assert_eq!(replay.game_at(position), game);
        assert_eq!(replay.events_between(0, position).len(), events.len());
        assert!(
            (0..game.seats()).all(|seat| timeline.score_at(seat, position) == game.score(seat))
        );
        let time = timeline.time_of(position);
        assert!(game.view(0).time().is_none_or(|own| own == time));
        assert!(timeline.position_at(time) >= position);
        if let Some(&mv) = record.moves().get(position) {
            game.play(mv, &mut |event| events.push(event)).unwrap();
        }
    }
    assert_eq!(replay.events_between(0, timeline.last()), events);
    let marked: Vec<_> = events.iter().filter_map(|&event| G::moment(event)?.1).collect();
    assert_eq!(
        timeline.moments.iter().filter_map(|moment| moment.mark).collect::<Vec<_>>(),
        marked
    );
    for moment in &timeline.moments {
        assert_eq!(timeline.moment_after(moment.position - 1), moment.position);
        assert_eq!(timeline.moment_before(moment.position + 1), moment.position);
    }
    let unfinished = stretch(&record, 0, record.moves().len() - 1);
    assert!(Replay::of(&[unfinished]).is_none());
}

#[test]
fn every_position_agrees_with_the_record_and_only_a_finished_game_has_a_replay() {
    for seed in 0..4 {
        agrees_with_its_record(random_game::<stacked::State>(seed));
        agrees_with_its_record(random_game::<smokestack::State>(seed));
    }
}

#[test]
fn stretches_are_joined_with_a_gap_and_a_replaced_one_is_left_out() {
    let record = random_game::<stacked::State>(1);
    let end = record.moves().len();
    let parts = [(0, 10), (35, 38), (30, end)].map(|(from, to)| stretch(&record, from, to));
    let replay = Replay::of(&parts).unwrap();
    let timeline = &replay.timeline;
    assert_eq!(replay.game_at(10), *parts[0].now());
    assert_eq!(replay.game_at(11), *parts[2].start());
    assert_eq!(replay.game_at(timeline.last()), *record.now());
    assert!((0..12).all(|position| replay.move_at(position).is_none() == (position == 10)));
    assert_eq!(timeline.place(11, 0), Whereabouts::Move { at: 30, of: end });
    assert!(timeline.moments.contains(&Moment { position: 11, seat: 0, mark: Some(Sign::Gap) }));
}

#[test]
fn a_branch_starts_at_the_turn_and_survives_being_saved() {
    let mut record = random_game::<stacked::State>(2);
    record.about.players[0] = Player::person("You");
    let replay = Replay::of(std::slice::from_ref(&record)).unwrap();
    let timeline = &replay.timeline;
    for position in (0..timeline.last()).step_by(37).chain([timeline.last()]) {
        let branch = replay.branch(position, Some(1), Player::person("You")).unwrap();
        assert_eq!(branch.now().board().turn, replay.game_at(position).board().turn);
        assert!(branch.now().legal().draw && branch.about.assisted);
        assert_eq!(branch.about.solo(), Some(1));
        assert_ne!(branch.about.players[0].name, "You");
        let saved = AnyRecord::from(branch);
        assert_eq!(read(&saved.to_json().to_string()).unwrap().record, saved);
    }
}
