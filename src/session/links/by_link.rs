//! A game by link at its table. The saved game moves on by whole turns, and the table catches up a move at a time.

use std::sync::Arc;

use super::play_on;
use crate::players::Reaction;
use crate::record::{About, Record};
use crate::rules::Seat;
use crate::session::{Activity, History, InTurns, Intent, Ms, News, Playable, Screen, Session};

/// What was missed is played out within about this long.
const LONGEST_PLAY_OUT: Ms = 6_000;
/// The table is seen before anything moves, and the last card lands before anything covers it.
const SETTLING: Ms = 600;

pub struct ByLink<G: Playable> {
    /// Shows the game up to some move.
    session: Session<G>,
    record: Record<G>,
    is_saved: bool,
    /// While the table is catching up: when its next step is, and the longest pause between two moves.
    catching_up: Option<(Ms, Ms)>,
}

impl<G: Playable> ByLink<G> {
    /// Somebody who is called sees what has happened since their last turn.
    pub fn open(mut record: Record<G>, now: Ms) -> Self {
        let (saved, own) = (record.clone(), record.about.owner());
        let is_called =
            record.about.call(record.to_move()).is_some() && record.about.mail.turn_began.is_none();
        record.about.sit_down(own);
        let mut shown = record.clone();
        if is_called {
            shown.truncate(History::new(saved.clone()).end_of_last_turn(own));
        }
        if record.awaits_nobody() {
            play_on(&mut record);
        }
        let (session, is_saved) = (Session::by_link(shown, now), record == saved);
        let mut game = ByLink { session, record, is_saved, catching_up: None };
        game.follow_record();
        game
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn is_catching_up(&self) -> bool {
        self.catching_up.is_some()
    }

    /// Takes the game as it has been saved, after news from another device.
    pub fn adopt(&mut self, record: Record<G>, now: Ms) {
        if record == self.record {
            return;
        }
        self.session.now = self.session.now.max(now);
        let shown = self.shown();
        let goes_on = record.about.own_seat == shown.about.own_seat
            && record.start() == shown.start()
            && record.moves().starts_with(shown.moves());
        if goes_on {
            self.record = record;
            return self.follow_record();
        }
        let preferences = self.session.preferences;
        *self = ByLink::open(record, self.session.now);
        self.session.preferences = preferences;
        self.session.cut();
    }

    /// Goes with the person's last turn. A turn carries only one.
    pub fn react(&mut self, reaction: Reaction) {
        let own = self.own();
        self.change(|about| _ = about.players[own].post.reaction.get_or_insert(reaction));
    }

    /// What the others have said since this device's person last played.
    pub fn reactions(&self) -> Vec<(Seat, Reaction)> {
        let post = |seat: Seat| self.record.about.players[seat].post;
        let friends = self.record.about.friends().into_iter();
        let since = friends.filter(|&seat| post(seat).turn > post(self.own()).turn);
        since.filter_map(|seat| Some((seat, post(seat).reaction?))).collect()
    }

    /// The player has read what was set aside.
    pub fn acknowledge(&mut self) {
        self.change(|about| about.mail.set_aside = None);
    }

    /// Hands the device to another of the game's people.
    pub fn change_seat(&mut self, seat: Seat) {
        let mut record = self.record.at_rest();
        record.about.sit_down(seat);
        self.adopt(record, self.session.now);
        self.is_saved = false;
    }

    /// Shows the game as it stands, at once.
    pub fn skip(&mut self) {
        while self.is_catching_up() {
            self.step();
        }
    }

    fn own(&self) -> Seat {
        self.record.about.owner()
    }

    fn shown(&self) -> &Record<G> {
        self.session.history().expect("this device referees").record()
    }

    fn change(&mut self, change: impl FnOnce(&mut About)) {
        change(&mut self.record.about);
        self.is_saved = false;
        self.follow_record();
    }

    /// Has the table set out to catch up with the record, or take its details if no move is missing.
    fn follow_record(&mut self) {
        let missing = (self.record.moves().len() - self.shown().moves().len()) as Ms;
        if let Some(pace) = LONGEST_PLAY_OUT.checked_div(missing) {
            let due = self.catching_up.map_or(self.session.now + SETTLING, |(due, _)| due);
            self.catching_up = Some((due, pace));
        }
        let (own, is_shown) = (self.own(), !self.is_catching_up());
        let has_seen = self.record.about.players[own].post.has_seen_result;
        if is_shown && !has_seen && self.record.is_finished() {
            (self.record.about.players[own].post.has_seen_result, self.is_saved) = (true, false);
        }
        let resigned = self.record.about.resigned && is_shown;
        *self.session.referee.about_mut() = About { resigned, ..self.record.about.clone() };
    }

    fn step(&mut self) {
        let Some((_, longest)) = self.catching_up else { return };
        let Some(&mv) = self.record.moves().get(self.shown().moves().len()) else {
            self.catching_up = None;
            if self.record.to_move() == Some(self.own()) {
                self.session.news.push(News::YourTurn);
            }
            return self.follow_record();
        };
        _ = self.session.play(mv);
        self.session.halt();
        self.session.is_saved = true;
        let last = self.session.referee.events().last().copied();
        let is_last = self.shown().moves().len() == self.record.moves().len();
        let pause = match G::Turns::bot_pause(last, self.session.preferences) {
            _ if is_last && self.record.to_move() == Some(self.own()) => 0,
            _ if is_last => SETTLING,
            usual => usual.min(longest),
        };
        self.catching_up = Some((self.session.now + pause, longest));
    }

    /// Takes what the person has just done into the record.
    fn keep_own_moves(&mut self) {
        if std::mem::replace(&mut self.session.is_saved, true) {
            return;
        }
        let (made, own) = (self.record.moves_made(), self.own());
        (self.record, self.is_saved) = (self.shown().clone(), false);
        let (has_moved, has_passed_on) =
            (self.record.moves_made() > made, self.record.to_move() != Some(own));
        let about = &mut self.record.about;
        if has_moved {
            about.players[own].seen = Some(*about.mail.turn_began.get_or_insert(made));
        }
        if has_passed_on && about.mail.turn_began.take().is_some() {
            let turn = about.turns().saturating_add(1);
            (about.players[own].post.turn, about.players[own].post.reaction) = (turn, None);
            about.note_change();
            play_on(&mut self.record);
            if !self.record.is_finished() {
                self.catching_up = Some((self.session.now + SETTLING, 0));
            }
        }
        self.follow_record();
    }

    fn can_resign(&self) -> bool {
        !self.record.is_finished() && self.record.about.stayers().contains(self.own())
    }

    fn resign(&mut self) {
        self.skip();
        let (own, about) = (self.own(), &mut self.record.about);
        (about.players[own].post.has_resigned, about.mail.turn_began) = (true, None);
        about.resigned = about.is_deserted();
        about.note_change();
        self.is_saved = false;
        if self.record.awaits_nobody() {
            play_on(&mut self.record);
        }
        self.follow_record();
    }

    /// A turn that has left the device cannot be taken back.
    fn can_undo(&self) -> bool {
        let About { skipped, mail, .. } = &self.record.about;
        let point = self.session.undo_point().zip(mail.turn_began);
        !self.is_catching_up() && point.is_some_and(|(undo, began)| skipped + undo.moves >= began)
    }
}

impl<G: Playable> Activity<G> for ByLink<G> {
    fn session(&self) -> &Session<G> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<G> {
        &mut self.session
    }

    fn act(&mut self, intent: Intent, now: Ms) {
        self.session.now = self.session.now.max(now);
        match intent {
            Intent::Resign if self.can_resign() => self.resign(),
            Intent::SetAuto(seat, auto) => self.change(|about| about.players[seat].auto = auto),
            Intent::Resign => {}
            _ if self.is_catching_up() => {}
            Intent::Undo if !self.can_undo() => self.session.refuse_undo(),
            _ => {
                self.session.act(intent, now);
                self.keep_own_moves();
            }
        }
    }

    fn input(&mut self, input: G::Input, now: Ms) {
        if !self.is_catching_up() {
            self.session.input(input, now);
            self.keep_own_moves();
        }
    }

    fn advance(&mut self, now: Ms) {
        self.session.now = self.session.now.max(now);
        while self.catching_up.is_some_and(|(due, _)| due <= self.session.now) {
            self.step();
        }
        if !self.is_catching_up() {
            self.session.advance(now);
            self.keep_own_moves();
        }
    }

    fn next_wake(&self) -> Option<Ms> {
        self.catching_up
            .map(|(due, _)| due.max(self.session.now))
            .or_else(|| self.session.next_wake())
    }

    fn screen(&self) -> Screen<G> {
        let mut screen = self.session.screen();
        let (common, is_shown) = (&mut screen.common, !self.is_catching_up());
        common.awaited = self.record.to_move().filter(|&seat| is_shown && seat != self.own());
        (common.tools.resign, common.tools.new_game) = (self.can_resign(), false);
        common.tools.undo = Some(self.can_undo());
        if common.awaited.is_some() || self.session.is_over() {
            screen.record = Some(Arc::new(self.record.clone()));
        }
        screen
    }

    fn save(&mut self, save: &mut dyn FnMut(&Record<G>)) {
        if !std::mem::replace(&mut self.is_saved, true) {
            save(&self.record);
        }
    }
}
