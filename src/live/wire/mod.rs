//! Values as bits. Reading is where a peer's bytes are checked: what comes out is safe for the rules and the screens.

mod smokestack;
mod stacked;

use crate::cards::{Card, CardSet, SEED_LIMIT};
use crate::live::message::Sight;
use crate::players::{Level, Player};
use crate::record::link::Fault;
pub use crate::record::link::bits::{Reader, Writer};
use crate::rules::Game;

pub type Read<T> = Result<T, Fault>;

/// No list in a message is longer than the moves of a game.
pub const MAX_ITEMS: usize = 20_000;
/// Seats and counts of cards stay below this, so that no sum of them can overflow.
const SMALL: usize = 256;

pub trait Wire: Sized {
    fn put(&self, out: &mut Writer);
    fn take(from: &mut Reader) -> Read<Self>;
}

pub fn require(condition: bool) -> Read<()> {
    if condition { Ok(()) } else { Err(Fault::Nonsense) }
}

/// Implements [`Wire`] as the listed fields in order.
macro_rules! wire_struct {
    ($name:ident { $($field:ident),* }) => {
        impl Wire for $name {
            fn put(&self, out: &mut Writer) {
                $(self.$field.put(out);)*
            }

            fn take(from: &mut Reader) -> Read<Self> {
                Ok($name { $($field: Wire::take(from)?),* })
            }
        }
    };
}

/// Implements [`Wire`] as a variant's number, then its fields in order.
macro_rules! wire_enum {
    ($name:ident { $($tag:literal $variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?),* $(,)? }) => {
        impl Wire for $name {
            fn put(&self, out: &mut Writer) {
                match self {
                    $($name::$variant $(($($item),*))? $({ $($field),* })? => {
                        out.number($tag);
                        $($($item.put(out);)*)?
                        $($($field.put(out);)*)?
                    })*
                }
            }

            fn take(from: &mut Reader) -> Read<Self> {
                match from.number()? {
                    $($tag => {
                        $($(let $item = Wire::take(from)?;)*)?
                        $($(let $field = Wire::take(from)?;)*)?
                        Ok($name::$variant $(($($item),*))? $({ $($field),* })?)
                    })*
                    _ => Err($crate::record::link::Fault::Nonsense),
                }
            }
        }
    };
}
pub(super) use {wire_enum, wire_struct};

/// Implements [`Wire`] for a whole number below a limit.
macro_rules! wire_number {
    ($name:ty, $limit:expr) => {
        impl Wire for $name {
            fn put(&self, out: &mut Writer) {
                out.number(*self as u64);
            }

            fn take(from: &mut Reader) -> Read<Self> {
                let number = from.number()?;
                require(number < $limit as u64).map(|()| number as $name)
            }
        }
    };
}

wire_number!(u8, SMALL);
wire_number!(usize, SMALL);
wire_number!(u16, 1 << 16);
wire_number!(u64, SEED_LIMIT);

impl Wire for bool {
    fn put(&self, out: &mut Writer) {
        out.flag(*self);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        from.flag()
    }
}

impl Wire for String {
    fn put(&self, out: &mut Writer) {
        out.text(self);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        from.text()
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, out: &mut Writer) {
        out.flag(self.is_some());
        if let Some(value) = self {
            value.put(out);
        }
    }

    fn take(from: &mut Reader) -> Read<Self> {
        Ok(if from.flag()? { Some(T::take(from)?) } else { None })
    }
}

impl<T: Wire> Wire for Box<T> {
    fn put(&self, out: &mut Writer) {
        T::put(self, out);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        T::take(from).map(Box::new)
    }
}

fn put_list<T: Wire>(items: &[T], out: &mut Writer) {
    out.number(items.len() as u64);
    for item in items {
        item.put(out);
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut Writer) {
        put_list(self, out);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        let mut items = Vec::new();
        for _ in 0..from.count(MAX_ITEMS)? {
            items.push(T::take(from)?);
        }
        Ok(items)
    }
}

impl<T: Wire + Copy, const N: usize> Wire for [T; N] {
    fn put(&self, out: &mut Writer) {
        for item in self {
            item.put(out);
        }
    }

    fn take(from: &mut Reader) -> Read<Self> {
        let mut items = [T::take(from)?; N];
        for item in &mut items[1..] {
            *item = T::take(from)?;
        }
        Ok(items)
    }
}

impl Wire for Card {
    fn put(&self, out: &mut Writer) {
        out.below(self.index(), 64);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        Card::from_index(from.below(64)? as u8).ok_or(Fault::Nonsense)
    }
}

impl Wire for CardSet {
    fn put(&self, out: &mut Writer) {
        out.bits(self.0, 64);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        let cards = CardSet(from.bits(64)?);
        require((cards - CardSet::DECK - CardSet::JOKERS).is_empty()).map(|()| cards)
    }
}

wire_enum!(Level { 0 Easy, 1 Normal, 2 Expert, 3 Yardstick });

impl Wire for Player {
    fn put(&self, out: &mut Writer) {
        self.name.put(out);
        self.bot.put(out);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        let person = Player::person(&from.text()?);
        Ok(Player { bot: Wire::take(from)?, ..person })
    }
}

/// A game whose views and events can be sent.
pub trait Checked: Game<View: Wire, Event: Wire> {
    /// Whether the rules and the screens can take it safely.
    fn makes_sense(sight: &Sight<Self>) -> bool;
}

impl<G: Checked> Wire for Sight<G> {
    fn put(&self, out: &mut Writer) {
        self.view.put(out);
        self.events.put(out);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        let sight = Sight { view: Wire::take(from)?, events: Wire::take(from)? };
        require(G::makes_sense(&sight)).map(|()| sight)
    }
}
