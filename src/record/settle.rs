//! Two copies of a game by link becoming one. Devices agree in the end, in whatever order they hear of each other.

use super::{About, AnyRecord, Record, SetAside, Written, either};
use crate::players::{Player, is_same_name};
use crate::rules::Seat;

/// How another copy of a game stands to this device's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Same,
    Old,
    /// It goes on from this one.
    Later,
    /// Some moves before it are unknown here, so it begins a stretch.
    Begins,
    /// They disagree, so somebody has played a turn twice.
    Forked,
}

/// How far a game has come, and with which cards.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stage {
    moves: usize,
    position: String,
    seed: u64,
}

impl<G: Written> Record<G> {
    /// Without a turn that is under way here, which may yet be undone.
    pub fn at_rest(&self) -> Record<G> {
        let mut rest = self.clone();
        if let Some(began) = rest.about.mail.turn_began.take() {
            rest.truncate(began.saturating_sub(rest.about.skipped));
        }
        rest
    }

    pub fn stage(&self) -> Stage {
        let (position, seed) = (self.now.write_position().to_string(), self.now.seed());
        Stage { moves: self.moves_made(), position, seed }
    }

    /// Of two ways that a game has gone, the greater stands: a result that two people have seen, and then the one
    /// with more turns that people have played.
    fn rank(&self) -> (bool, u16, Stage) {
        let witnesses = self.about.players.iter().filter(|it| it.post.has_seen_result).count();
        (self.is_finished() && witnesses > 1, self.about.turns(), self.stage())
    }

    /// How many moves had been made where two stretches part. `None` if they are alike wherever they overlap.
    pub fn parts_from(&self, other: &Record<G>) -> Option<usize> {
        let from = self.about.skipped.max(other.about.skipped);
        if from > self.moves_made().min(other.moves_made()) {
            return None;
        }
        let [ours, theirs] = [self, other].map(|it| {
            let start = it.replay(from - it.about.skipped, &mut |_, _| {});
            let cards = (start.options(), start.write_position(), start.seed());
            (cards, &it.moves[from - it.about.skipped..])
        });
        let first = ours.1.iter().zip(theirs.1).position(|(ours, theirs)| ours != theirs);
        if ours.0 == theirs.0 { first.map(|index| from + index) } else { Some(from) }
    }

    /// Adds all that the other copy knows. Where they disagree, it settles which stands.
    pub fn take_up(&mut self, theirs: &Record<G>) -> Arrival {
        let table = |it: &Record<G>| (it.setup(), it.about.players.len(), it.about.people());
        if table(self) != table(theirs) {
            return Arrival::Forked;
        }
        let (ours, theirs) = (self.at_rest(), theirs.at_rest());
        let (our_rank, their_rank) = (ours.rank(), theirs.rank());
        let is_same = our_rank.2 == their_rank.2;
        let is_behind = !is_same && their_rank > our_rank;
        let (ahead, behind) = if is_behind { (&theirs, &ours) } else { (&ours, &theirs) };
        let players = merged_players(ahead, behind, is_same);

        let arrival = match ours.parts_from(&theirs) {
            _ if is_same => Arrival::Same,
            _ if is_behind => self.go_over_to(&theirs),
            None if theirs.moves_made() < ours.moves_made() => Arrival::Old,
            _ => Arrival::Forked,
        };
        let seat = self.about.own_seat;
        self.about.take_players(players);
        // A turn that was begun in a seat that is lost would pass for its owner's.
        if self.about.own_seat != seat {
            *self = self.at_rest();
        }
        self.about.resigned = !self.now.is_over() && self.about.is_deserted();
        self.about.assisted |= theirs.about.assisted;
        let (mail, their_mail) = (&mut self.about.mail, theirs.about.mail);
        mail.add_keys(&their_mail.keys);
        mail.offer = mail.offer.take().into_iter().chain(their_mail.offer).min();
        arrival
    }

    /// Takes the other's moves, and keeps its own earlier ones if they lead there.
    fn go_over_to(&mut self, theirs: &Record<G>) -> Arrival {
        let is_cut = theirs.moves_made() < self.at_rest().moves_made();
        let parting = self.parts_from(theirs).or(is_cut.then(|| theirs.moves_made()));
        if let Some(parting) = parting {
            let (own, index) = (self.about.owner(), parting.saturating_sub(self.about.skipped));
            let was_own = self.replay(index, &mut |_, _| {}).to_move() == Some(own)
                || self.about.players[own].seen > Some(parting);
            self.about.mail.set_aside =
                Some(if was_own { SetAside::OwnTurn } else { SetAside::OtherTurn });
        }
        let has_gap = theirs.about.skipped > self.moves_made();
        let shared = theirs.about.skipped.checked_sub(self.about.skipped);
        let leads_there = |&shared: &usize| {
            self.replay(shared, &mut |_, _| {}).write_position() == theirs.start.write_position()
        };
        let is_joined = shared.filter(|_| !has_gap).filter(leads_there).is_some_and(|shared| {
            self.truncate(shared);
            self.extend(&theirs.moves) && self.stage() == theirs.stage()
        });
        if !is_joined {
            (self.start, self.moves, self.now) = (theirs.start, theirs.moves.clone(), theirs.now);
            self.about.skipped = theirs.about.skipped;
        }
        self.about.mail.turn_began = None;
        match parting {
            Some(_) => Arrival::Forked,
            None if has_gap => Arrival::Begins,
            None => Arrival::Later,
        }
    }
}

impl AnyRecord {
    pub fn take_up(&mut self, theirs: &AnyRecord) -> Arrival {
        either!(self, ours => theirs.clone().of_game().map_or(Arrival::Forked, |it| ours.take_up(&it)))
    }
}

fn merged_players<G: Written>(ahead: &Record<G>, behind: &Record<G>, is_same: bool) -> Vec<Player> {
    let pairs = ahead.about.players.iter().zip(&behind.about.players);
    let mut players = Vec::from_iter(pairs.map(|(ahead, behind)| merged(ahead, behind, is_same)));
    // It is too late to resign a game that has been played out.
    if is_same || !ahead.now.is_over() {
        for seat in behind.about.resigners().iter() {
            players[seat].post.has_resigned = true;
        }
    }
    let resigners = (0..players.len()).filter(|&seat| players[seat].post.has_resigned).collect();
    let is_current = |side: &&Record<G>| side.about.resigners() == resigners;
    for side in [Some(ahead), is_same.then_some(behind)].into_iter().flatten().filter(is_current) {
        for (player, said) in players.iter_mut().zip(&side.about.players) {
            if player.name == said.name {
                player.post.has_got |= said.post.has_got;
                player.post.has_seen_result |= said.post.has_seen_result;
            }
        }
    }
    players
}

/// Of two who claim a seat, the one who has played in it keeps it, and otherwise the one who came first.
fn merged(ahead: &Player, behind: &Player, is_same: bool) -> Player {
    let has_played = !is_same && ahead.post.turn > 0;
    let came_first = (behind.post.joined, &behind.name) < (ahead.post.joined, &ahead.name);
    let yields = !behind.is_free() && (ahead.is_free() || (!has_played && came_first));
    let mut player = ahead.clone();
    if yields {
        player.give_to(behind);
    }
    player.seen = ahead.seen.or(behind.seen);
    player.face = player.face.or(behind.face);
    let post = &mut player.post;
    if yields || ahead.seen.is_none() {
        post.is_by_hand = behind.post.is_by_hand;
    }
    if is_same && behind.post.turn > post.turn {
        (post.turn, post.reaction) = (behind.post.turn, None);
    }
    if behind.post.turn == post.turn {
        post.reaction = post.reaction.max(behind.post.reaction);
    }
    (post.has_got, post.has_seen_result) = (false, false);
    player
}

impl About {
    /// Whether resignations have left nobody to play against.
    pub fn is_deserted(&self) -> bool {
        !self.resigners().is_empty() && self.stayers().len() <= 1
    }

    /// Keeps the choices of this device's person, who moves to a free seat if somebody else has taken theirs.
    fn take_players(&mut self, players: Vec<Player>) {
        let before = std::mem::replace(&mut self.players, players);
        let Some(mut seat) = self.own_seat else { return };
        let (mut own, displaced) = (before[seat].clone(), self.mail.displaced.take());
        own.name = displaced.clone().unwrap_or(own.name);
        if !own.is_free() && !is_same_name(&own.name, &self.players[seat].name) {
            let other = self.other_seat_for(&own, seat);
            if other.is_some() || displaced.is_none() {
                self.mail.set_aside = Some(SetAside::Seat);
            }
            // With none free they stay, as one person under two names would, and a later turn may give the seat back.
            self.mail.displaced = other.is_none().then(|| own.name.clone());
            seat = other.unwrap_or(seat);
        }
        let player = &mut self.players[seat];
        (player.auto, player.pinned) = (own.auto, own.pinned);
        (player.post.is_by_hand, player.post.has_got) = (own.post.is_by_hand, true);
        self.own_seat = Some(seat);
    }

    fn other_seat_for(&mut self, own: &Player, lost: Seat) -> Option<Seat> {
        let seat = self.seat_named(&own.name).or(self.free_seat(lost))?;
        if self.players[seat].is_free() {
            self.players[seat].give_to(own);
        }
        self.sit_down(seat);
        Some(seat)
    }
}
