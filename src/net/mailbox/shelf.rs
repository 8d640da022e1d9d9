//! One game's place on one relay: what lies there, and when to post again.

use std::rc::Rc;

use super::letter::Gist;
use crate::rules::{Ms, Seat};

/// How long a relay has to hand over what it holds, before it counts as holding nothing.
pub(super) const LOOK: Ms = 800;
/// The wait before posting the same letter again, which trebles each time.
const FIRST_REPOST: Ms = 3_000;
const LAST_REPOST: Ms = 600_000;
/// Anybody can replay an old letter, so one is answered no more often than this.
const ANSWER_REST: Ms = 10_000;
/// How long after a letter's echo the relay is asked to hand it back.
const STORING: Ms = 150;

struct Lying {
    seat: Option<Seat>,
    gist: Rc<Gist>,
    is_retained: bool,
}

pub(super) struct Shelf {
    letters: Vec<Lying>,
    /// Whether whoever is listening has yet to hear from this device. The echo of its letter shows that they have.
    must_speak: bool,
    posted_at: Option<Ms>,
    pub post_at: Ms,
    wait: Ms,
    pub check_at: Option<Ms>,
    /// `None` until the subscription is granted.
    pub looked_at: Option<Ms>,
}

impl Shelf {
    /// A new connection always posts once, so that anybody who knows more answers.
    pub fn new() -> Shelf {
        let (letters, posted_at, check_at, looked_at) = Default::default();
        Shelf {
            letters,
            must_speak: true,
            posted_at,
            post_at: 0,
            wait: FIRST_REPOST,
            check_at,
            looked_at,
        }
    }

    /// `gist` is `None` for whatever is no letter, such as the empty message that erases one.
    pub fn put(&mut self, seat: Option<Seat>, gist: Option<Rc<Gist>>, is_retained: bool) {
        let old = self.letters.extract_if(.., |it| it.seat == seat).next();
        if let Some(gist) = gist {
            let is_retained =
                is_retained || old.is_some_and(|it| it.is_retained && it.gist == gist);
            self.letters.push(Lying { seat, gist, is_retained });
        }
    }

    pub fn has_stored_turn(&self, ours: &Gist) -> bool {
        self.letters.iter().any(|it| it.is_retained && it.gist.has_same_turn(ours))
    }

    /// Whether it lacks anything. That another seat's letter is stored is for that seat's device to see to.
    pub fn needs(&self, ours: &Gist, own: Seat) -> bool {
        let is_enough = |it: &Lying| (it.is_retained || it.seat != Some(own)) && *it.gist == *ours;
        self.must_speak || !self.letters.iter().any(is_enough)
    }

    /// This device knows something new. Unless that `is_own`, the other seats' letters may say it already.
    pub fn note_change(&mut self, is_own: bool, now: Ms) {
        self.must_speak |= is_own;
        (self.post_at, self.wait) = (if is_own { now } else { now + STORING }, FIRST_REPOST);
    }

    /// Somebody who is listening lacks something, or has erased a letter.
    pub fn prod(&mut self, now: Ms) {
        self.must_speak = true;
        self.post_at = self.post_at.min(self.posted_at.map_or(now, |at| at + ANSWER_REST));
        self.wait = self.wait.min(ANSWER_REST);
    }

    pub fn note_post(&mut self, now: Ms) {
        (self.posted_at, self.post_at) = (Some(now), now + self.wait);
        self.wait = LAST_REPOST.min(3 * self.wait);
    }

    pub fn note_echo(&mut self, now: Ms) {
        self.must_speak = false;
        self.check_at = Some(now + STORING);
    }
}
