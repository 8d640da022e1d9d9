use std::collections::VecDeque;

use crate::session::{News, Playable, Tip};

/// More than can happen while a shout is in sight.
const MOST_KEPT: usize = 40;

/// What a table shows only for a moment, and what has moved since it was last drawn.
pub struct Recent<G: Playable> {
    /// Oldest first, each with a serial number.
    news: VecDeque<(usize, News<G>)>,
    serial: usize,
    drawn: usize,
    /// Whether the screen has jumped since it was last drawn, so that nothing may fly from the old one.
    pub is_cut: bool,
    pub tip: Option<Tip>,
}

impl<G: Playable> Default for Recent<G> {
    fn default() -> Self {
        Recent { news: VecDeque::new(), serial: 0, drawn: 0, is_cut: false, tip: None }
    }
}

impl<G: Playable> Recent<G> {
    pub fn note(&mut self, news: &News<G>) {
        match news {
            News::Cut => {
                self.news.clear();
                self.is_cut = true;
            }
            News::Moved(_) | News::TooLate(_) => {
                if self.news.len() == MOST_KEPT {
                    self.news.pop_front();
                }
                self.serial += 1;
                self.news.push_back((self.serial, news.clone()));
            }
            _ => {}
        }
    }

    pub fn mark_drawn(&mut self) {
        (self.drawn, self.is_cut) = (self.serial, false);
    }

    pub(super) fn undrawn(&self) -> impl DoubleEndedIterator<Item = G::Event> {
        let undrawn = self.news.iter().filter(|(serial, _)| *serial > self.drawn);
        undrawn.flat_map(|(_, news)| news.events()).copied()
    }

    /// The last thing that `find` finds, with a serial number that tells it from the one before.
    pub(super) fn latest<T>(&self, find: impl Fn(&News<G>) -> Option<T>) -> Option<(usize, T)> {
        self.news.iter().rev().find_map(|(serial, news)| Some((*serial, find(news)?)))
    }
}
