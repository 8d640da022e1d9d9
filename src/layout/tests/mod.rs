//! Layouts of random positions, rules, seats and sizes: nothing is cut, covered or too small.

mod motion;
mod smokestack;
mod stacked;

use std::collections::BTreeSet;
use std::fmt::Debug;

use super::{Detail, Id, Layout, Moment, Picture, Piece, Place, Recent, STRIP, Size, TOUCH};
use crate::cards::Shuffler;
use crate::record::Record;
use crate::rules::playout::{pick, random_options};
use crate::rules::{GameOptions, Setup};
use crate::session::replay::{Playback, Replay, Transport};
use crate::session::tests::{Driven, Tested, deal, seated};
use crate::session::{Activity, Intent, Screen, Session, Tip};

/// What real screens leave a table under the browser's bars and its own, then frames, tablets and laptops.
const SIZES: [[u16; 2]; 14] = [
    [320, 410],
    [320, 524],
    [375, 509],
    [390, 620],
    [360, 596],
    [568, 249],
    [712, 283],
    [750, 298],
    [802, 249],
    [640, 316],
    [640, 436],
    [768, 980],
    [1024, 646],
    [1440, 856],
];

/// Places may differ by this much from rounding alone.
const SLACK: f32 = 0.6;

fn size(width: u16, height: u16) -> Size {
    Size { width: width.into(), height: height.into(), text: 1.0 }
}

/// The usual sizes, and some that are larger than one of them by chance.
fn sizes(dice: &mut Shuffler) -> Vec<Size> {
    let mut sizes = Vec::from(SIZES.map(|[width, height]| size(width, height)));
    for _ in 0..6 {
        let [width, height] =
            pick(&SIZES, dice).map(|least| least + dice.below(least.into()) as u16 / 2);
        sizes.push(size(width, height));
    }
    sizes
}

/// What a piece needs of the layout.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    /// Others may lie on it.
    Nothing,
    /// It is read, so nothing may lie on it.
    Sight,
    /// It is pressed.
    Thumb,
    /// It is a card among many, and is pressed.
    Strip,
}

fn overlaps(a: Place, b: Place) -> bool {
    let (a, b) = (a.bounds(), b.bounds());
    a.right().min(b.right()) - a.x.max(b.x) > SLACK
        && a.bottom().min(b.bottom()) - a.y.max(b.y) > SLACK
}

/// The part of a card that tells which it is.
fn index_of(picture: &Picture) -> Place {
    let place = picture.place.bounds();
    if picture.detail == Detail::Fanned {
        Place { w: STRIP.min(place.w * 0.4), h: place.w * 0.8, ..place }
    } else {
        place
    }
}

/// Every fault of a layout, in words.
fn faults<P: Debug>(layout: &Layout<P>, size: Size, need: impl Fn(&P) -> Need) -> Vec<String> {
    let (mut faults, mut ids) = (Vec::new(), BTreeSet::new());
    let table = layout.pieces[0].place;
    if table.h > size.height && size.text == 1.0 {
        faults.push("the table scrolls".into());
    }
    let places = layout.pieces.iter().map(|it| (it.id, it.place));
    for (id, place) in places.chain(layout.pictures.iter().map(|it| (it.id, it.place))) {
        let (it, room) = (place.bounds(), table.inset(-SLACK, -SLACK));
        if !(it.w > -SLACK
            && it.h > -SLACK
            && room.holds(it.x, it.y)
            && room.holds(it.right(), it.bottom()))
        {
            faults.push(format!("{} is cut", id.0));
        }
    }
    for piece in &layout.pieces {
        assert!(
            piece.group.is_none_or(|group| ids.contains(&group.to_string())),
            "{piece:?} has no group"
        );
        assert!(ids.insert(piece.id.to_string()), "{piece:?} is there twice");
    }

    let needy: Vec<&Piece<P>> =
        layout.pieces.iter().filter(|it| need(&it.part) != Need::Nothing).collect();
    for (index, piece) in needy.iter().enumerate() {
        let least = match need(&piece.part) {
            Need::Thumb => TOUCH,
            Need::Strip => STRIP,
            _ => 0.0,
        };
        if piece.place.w.min(piece.place.h) < least - SLACK {
            faults.push(format!("{} is small", piece.id.0));
        }
        for other in needy[..index].iter().filter(|it| overlaps(it.place, piece.place)) {
            faults.push(format!("{} overlaps {}", piece.id.0, other.id.0));
        }
        if need(&piece.part) == Need::Sight {
            for picture in layout.pictures.iter().filter(|it| overlaps(it.place, piece.place)) {
                faults.push(format!("{} covers {}", picture.id.0, piece.id.0));
            }
        }
    }
    for picture in layout.pictures.iter().filter(|it| it.card.is_some()) {
        // A discard lies right under the next.
        let covers = |it: &&Picture| {
            it.id != picture.id
                && it.height >= picture.height
                && it.place != picture.place
                && overlaps(it.place, index_of(picture))
        };
        for other in layout.pictures.iter().filter(covers) {
            faults.push(format!("{} covers the card {}", other.id.0, picture.id.0));
        }
    }
    faults
}

/// A screen, what has just happened on it, and whether it is a replay's.
struct Sample<G: Tested>(Screen<G>, Recent<G>, bool);

impl<G: Tested> Sample<G> {
    fn moment(&self) -> Moment<'_, G> {
        Moment { screen: &self.0, recent: &self.1, is_replay: self.2 }
    }
}

/// Moments from all through a game of random moves: as its people see them after a few taps, and in its replay.
fn samples<G: Tested>(most_people: usize, dice: &mut Shuffler) -> Vec<Sample<G>> {
    let seats = 2 + dice.below(G::KIND.max_seats() - 1);
    let people = if dice.below(2) == 0 { 1 } else { 1 + dice.below(most_people.min(seats)) };
    let options = loop {
        let options = random_options::<G>(seats, dice).with_turns(dice.below(3) == 0);
        if Setup::of::<G>(options).check(seats).is_ok() {
            break options;
        }
    };
    let mut record: Record<G> =
        deal(options, dice.below(1 << 30) as u64, seated(people, seats - people));

    while !record.is_finished() {
        let mv = record.now().random_move(dice);
        record.extend(&[mv]);
    }
    let last = record.moves().len();
    let replay = || Replay::of(std::slice::from_ref(&record)).unwrap();
    let mut samples = Vec::new();
    for at in [dice.below(last), dice.below(last), dice.below(last), last - last.min(6), last] {
        let mut so_far = Record::new(*record.start(), record.about.clone());
        so_far.extend(&record.moves()[..at]);
        let (mut session, mut recent) = (Session::local(so_far, true, 0), Recent::default());
        session.ask(Intent::LiftCurtain);
        session.wait(dice.below(9_000) as u64);
        for _ in 0..dice.below(4) {
            session.touch(G::random_input(&session.screen().table, dice));
        }
        for news in session.take_news() {
            recent.note(&news);
        }
        recent.tip = (dice.below(4) == 0).then_some(Tip("tip-block"));
        samples.push(Sample(session.screen(), recent, false));

        let mut playback = Playback::new(replay(), (dice.below(3) == 0).then_some(0), 0);
        playback.transport(Transport::GoTo(at), 0);
        samples.push(Sample(playback.screen(), Recent::default(), true));
    }
    samples
}

/// Lays out many samples at many sizes, and fails with one case of each fault that `check` finds.
fn check_all<G: Tested>(most_people: usize, check: impl Fn(&Moment<G>, Size) -> Vec<String>) {
    let mut found = std::collections::BTreeMap::new();
    for seed in 0..40 {
        let dice = &mut Shuffler::new(seed);
        for sample in samples::<G>(most_people, dice) {
            let large_text = Size { text: 2.0, ..size(360, 552) };
            // A replay's controls take some of the height.
            let less = |size: Size| if size.is_low() { 64.0 } else { 130.0 };
            let sizes = sizes(dice)
                .into_iter()
                .map(|it| Size { height: it.height - if sample.2 { less(it) } else { 0.0 }, ..it });
            for size in sizes.chain([large_text]) {
                for fault in check(&sample.moment(), size) {
                    let about = &sample.0.common.about;
                    let case = format!(
                        "seed {seed}, {} of {}, {size:?}",
                        about.people().len(),
                        about.players.len()
                    );
                    found.entry((fault, sample.2)).or_insert(case);
                }
            }
        }
    }
    let lines = found
        .iter()
        .map(|((fault, is_replay), case)| format!("{fault}: {case}, replay {is_replay}\n"));
    assert!(found.is_empty(), "\n{}", String::from_iter(lines));
}

#[test]
fn the_checks_see_what_is_cut_covered_or_small() {
    let mut layout = Layout::new(Place::new(0.0, 0.0, 100.0, 100.0), Need::Nothing as u8);
    layout.add(Id::TABLE, Id::only("a"), Place::new(70.0, 0.0, 40.0, 50.0), Need::Thumb as u8);
    layout.add(Id::TABLE, Id::only("b"), Place::new(0.0, 0.0, 80.0, 20.0), Need::Sight as u8);
    layout.add_picture(Id::only("c"), None, Place::new(0.0, 10.0, 20.0, 28.0), 0);
    let need = |part: &u8| [Need::Nothing, Need::Sight, Need::Thumb][usize::from(*part)];
    assert_eq!(
        faults(&layout, size(100, 100), need),
        ["a is cut", "a is small", "b overlaps a", "c covers b"]
    );
}
