//! Where everything on a table goes: a pure function from a screen and a size to pieces.
//!
//! A [`Piece`] is something to read or press, and belongs to a group that a screen reader follows. A [`Picture`] is a
//! card as it is seen. Pictures lie in one flat layer over the pieces, so a card can move while its button stays still.

pub mod motion;
mod place;
mod recent;
pub mod smokestack;
pub mod stacked;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::cards::Card;
use crate::session::{Playable, Screen};
pub use place::Place;
pub use recent::Recent;

/// The least size of a control, in px.
const TOUCH: f32 = 44.0;
/// The least size of a card's target where cards are crowded.
const STRIP: f32 = 24.0;
const GAP: f32 = 4.0;
/// A card's height, in widths.
const TALL: f32 = 1.4;
/// A card that is narrower than this shows only its rank and suit.
const FULL_FACE: f32 = 44.0;

/// The room that a table has, in px.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
    /// How much the player has enlarged text: usually 1.
    pub text: f32,
}

impl Size {
    /// A phone on its side.
    fn is_low(self) -> bool {
        self.width >= 480.0 * self.text && self.height <= 420.0 && self.width >= 1.5 * self.height
    }

    /// A laptop, or a tablet on its side.
    fn is_wide(self) -> bool {
        self.width >= 960.0 * self.text && self.height > 420.0 && self.width >= 1.2 * self.height
    }
}

/// What is to be laid out.
pub struct Moment<'a, G: Playable> {
    pub screen: &'a Screen<G>,
    pub recent: &'a Recent<G>,
    pub is_replay: bool,
}

/// A name and two numbers, such as a seat and a place. A piece keeps its element for as long as its id is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(pub &'static str, pub usize, pub usize);

impl Id {
    const TABLE: Id = Id::only("table");
    const DECK: Id = Id::only("deck");

    const fn only(name: &'static str) -> Id {
        Id(name, 0, 0)
    }

    /// Where the cards of a player whose hand is hidden come from and go to.
    fn face(seat: usize) -> Id {
        Id("face", seat, 0)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}-{}", self.0, self.1, self.2)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece<P> {
    pub id: Id,
    /// The piece that it is in, which comes before it. Only the table itself is in none.
    pub group: Option<Id>,
    pub place: Place,
    /// The size of its text in px, unless its style sets that.
    pub font: Option<f32>,
    pub part: P,
}

/// How much of a card's face is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// Pips and court figures.
    Full,
    /// Like `Full`, with the suit under the rank, for a card of which only the left side shows.
    Fanned,
    /// The rank and one large suit.
    Mini,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// That of the card's button, if it has one.
    pub id: Id,
    /// `None` for a back.
    pub card: Option<Card>,
    pub detail: Detail,
    pub place: Place,
    /// A higher one lies over a lower one.
    pub height: usize,
    /// Names for the styles, such as `picked`.
    pub marks: Vec<&'static str>,
    /// The pieces that it flies in from and out to, when no [`Trip`] says otherwise.
    pub from: Option<Id>,
    pub to: Option<Id>,
}

impl Picture {
    fn mark(&mut self, name: &'static str, is_on: bool) -> &mut Self {
        if is_on {
            self.marks.push(name);
        }
        self
    }
}

/// A card's way from one piece to another, as an event tells it. `None` is a card face down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trip {
    pub card: Option<Card>,
    pub from: Id,
    pub to: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout<P> {
    /// In reading order. The first is the table, which is taller than its room only if it cannot fit.
    pub pieces: Vec<Piece<P>>,
    pub pictures: Vec<Picture>,
    /// What has moved since the table was last drawn.
    pub trips: Vec<Trip>,
    /// The room for a curtain.
    pub seat: Place,
    /// The room for a pause, the sets won, or a review's finding.
    pub middle: Place,
}

impl<P> Default for Layout<P> {
    fn default() -> Self {
        let (pieces, pictures, trips, seat, middle) = Default::default();
        Layout { pieces, pictures, trips, seat, middle }
    }
}

impl<P> Layout<P> {
    fn new(table: Place, part: P) -> Self {
        let table = Piece { id: Id::TABLE, group: None, place: table, font: None, part };
        Layout { pieces: vec![table], ..Layout::default() }
    }

    fn add(&mut self, group: Id, id: Id, place: Place, part: P) -> Id {
        self.pieces.push(Piece { id, group: Some(group), place, font: None, part });
        id
    }

    fn add_text(&mut self, group: Id, id: Id, place: Place, font: f32, part: P) {
        self.pieces.push(Piece { id, group: Some(group), place, font: Some(font), part });
    }

    fn add_picture(
        &mut self,
        id: Id,
        card: Option<Card>,
        place: Place,
        height: usize,
    ) -> &mut Picture {
        let detail = if place.w < FULL_FACE { Detail::Mini } else { Detail::Full };
        let (marks, from, to) = Default::default();
        self.pictures.push_mut(Picture { id, card, detail, place, height, marks, from, to })
    }

    fn add_trips(&mut self, cards: impl IntoIterator<Item = Option<Card>>, from: Id, to: Id) {
        self.trips.extend(cards.into_iter().map(|card| Trip { card, from, to }));
    }

    /// Where a card that flies to or from this id is.
    fn place_of(&self, id: Id) -> Option<Place> {
        let picture = self.pictures.iter().find(|it| it.id == id).map(|it| it.place);
        picture.or_else(|| Some(self.piece(id)?.place.bounds().card()))
    }

    pub fn piece(&self, id: Id) -> Option<&Piece<P>> {
        self.pieces.iter().find(|it| it.id == id)
    }

    /// The pieces at a point, uppermost first.
    pub fn pieces_at(&self, x: f32, y: f32) -> impl Iterator<Item = &Piece<P>> {
        self.pieces.iter().rev().filter(move |it| it.place.bounds().holds(x, y))
    }
}
