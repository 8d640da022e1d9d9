//! What the options form holds, and the game that follows from it. `ui::options` draws it.

mod deal_number;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::players::{
    Level, Player, Unnamed, is_same_name, stored_name, tidy_name, with_distinct_names,
};
use crate::record::{About, Mode, Series};
use crate::rules::{BySeat, Declared, GameKind, Impossible, MIN_SEATS, Seat, Setup, Values};
use deal_number::read_deal;

pub const MATCH_LENGTHS: [u8; 4] = [1, 3, 5, 7];
const USUAL_SEATS: usize = 4;
/// The people who fit round a tabletop.
pub const TABLETOP_EDGES: usize = 4;

/// The presets that the form puts forward, in order. The rest lie among the custom rules.
pub fn put_forward(game: GameKind) -> &'static [&'static str] {
    match game {
        GameKind::Stacked => &["duel", "sprint", "classic"],
        GameKind::Smokestack => &["original", "easy", "ranks"],
    }
}

/// What two friends play by link, unless they choose otherwise.
pub fn for_two(game: GameKind) -> Setup {
    Setup::from_text(game, "duel").unwrap_or(Setup::standard(game)).with_turns(true)
}

/// How many play by these rules, unless somebody says otherwise.
pub fn seats_for(rules: Setup) -> usize {
    if rules.preset() == Some("duel") { MIN_SEATS } else { USUAL_SEATS }
}

/// A hundred rounds are too many to wait through, so people start from this.
pub fn short_game(game: GameKind) -> Setup {
    Setup::from_text(game, "sprint").unwrap_or(Setup::standard(game))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    Bots,
    PassTheDevice,
    Links,
    Tabletop,
}

/// Why the form cannot start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormFault {
    NoPerson,
    SameName,
    TabletopFull,
    Rules(Impossible),
    DealNumber,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SeatChoice {
    /// `None` until one is typed.
    name: Option<String>,
    bot: Option<Level>,
}

/// No choice overwrites another: what does not apply for now is kept for when it does.
/// It is stored with the settings, so no field may be renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    game: GameKind,
    /// Applies when two or more people are seated.
    way_among_people: Way,
    /// Every seat that the game can have. The first `seat_count` are in use.
    seats: Vec<SeatChoice>,
    seat_count: usize,
    /// How many there were before rules for two took the rest away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seats_before_duel: Option<usize>,
    /// `None` until the player chooses.
    rules: Option<Setup>,
    /// Applies against bots. Among people it follows from the way.
    pub takes_turns: bool,
    /// Applies by link: the game gets no mailbox.
    #[serde(default)]
    pub links_by_hand: bool,
    pub match_length: u8,
    pub deal: String,
    /// What the only person has typed since the last game. A game against bots makes it the owner's name.
    new_owner_name: Option<String>,
    #[serde(skip)]
    owner_name: String,
    /// The first person has it.
    #[serde(skip)]
    pub owner_face: Option<u8>,
}

impl Form {
    /// The form as it was `stored`, or else the device's owner and three bots.
    pub fn open(game: GameKind, stored: Option<&Value>, owner_name: String) -> Form {
        let is_sound = |form: &Form| {
            form.game == game
                && form.rules.is_none_or(|rules| rules.kind() == game)
                && form.seats.len() == game.max_seats()
                && game.check_seats(form.seat_count).is_ok()
                && form.ways()[1..].contains(&form.way_among_people)
                && form.match_lengths().contains(&form.match_length)
        };
        let stored = stored.and_then(|value| Form::deserialize(value).ok()).filter(is_sound);
        Form { owner_name, ..stored.unwrap_or_else(|| Form::new(game)) }
    }

    fn new(game: GameKind) -> Form {
        let seat = |seat| SeatChoice { name: None, bot: (seat > 0).then_some(Level::Normal) };
        Form {
            game,
            way_among_people: Way::PassTheDevice,
            seats: (0..game.max_seats()).map(seat).collect(),
            seat_count: USUAL_SEATS,
            seats_before_duel: None,
            rules: None,
            takes_turns: false,
            links_by_hand: false,
            match_length: 1,
            deal: String::new(),
            new_owner_name: None,
            owner_name: String::new(),
            owner_face: None,
        }
    }

    /// Whether the game can be played in real time. Only such a game has a tabletop, and is short enough for a match.
    pub fn has_real_time(&self) -> bool {
        Setup::standard(self.game).has_clock()
    }

    pub fn ways(&self) -> &'static [Way] {
        let all = &[Way::Bots, Way::PassTheDevice, Way::Links, Way::Tabletop];
        if self.has_real_time() { all } else { &all[..3] }
    }

    pub fn match_lengths(&self) -> &'static [u8] {
        if self.has_real_time() { &MATCH_LENGTHS } else { &[1] }
    }

    pub fn way(&self) -> Way {
        if self.people() > 1 { self.way_among_people } else { Way::Bots }
    }

    pub fn has_mailbox(&self) -> bool {
        self.way() == Way::Links && !self.links_by_hand
    }

    /// Seats a second person, or gives every other person's seat to a bot.
    pub fn choose_way(&mut self, way: Way) {
        if way == Way::Bots {
            for seat in &mut self.seats {
                seat.bot = seat.bot.or(Some(Level::Normal));
            }
            self.seats[0].bot = None;
            return;
        }
        self.way_among_people = way;
        for seat in 0..2 {
            if self.people() < 2 {
                self.seats[seat].bot = None;
            }
        }
    }

    /// Sets it for a game by link: for two people and no bots, unless it was left set for one.
    pub fn begin_by_link(&mut self) {
        if self.way() != Way::Links {
            self.choose_way(Way::Links);
            self.choose_rules(for_two(self.game));
            self.set_seat_count(MIN_SEATS);
        }
    }

    pub fn seat_count(&self) -> usize {
        self.seat_count
    }

    /// By link, somebody who is added is a person.
    pub fn add_seat(&mut self) {
        let seat = self.seat_count;
        self.set_seat_count(seat + 1);
        if self.seat_count > seat && self.way() == Way::Links && self.people() == seat {
            self.seats[seat].bot = None;
        }
    }

    pub fn set_seat_count(&mut self, count: usize) {
        self.seat_count = count.clamp(MIN_SEATS, self.game.max_seats());
        self.seats_before_duel = None;
    }

    fn people(&self) -> usize {
        self.seats[..self.seat_count].iter().filter(|seat| seat.bot.is_none()).count()
    }

    fn is_only_person(&self, seat: Seat) -> bool {
        self.people() == 1 && self.bot(seat).is_none()
    }

    pub fn bot(&self, seat: Seat) -> Option<Level> {
        self.seats[seat].bot
    }

    pub fn set_bot(&mut self, seat: Seat, bot: Option<Level>) {
        self.seats[seat].bot = bot;
    }

    /// What the seat's field holds.
    pub fn name(&self, seat: Seat) -> &str {
        match &self.seats[seat] {
            _ if self.is_only_person(seat) => {
                self.new_owner_name.as_ref().unwrap_or(&self.owner_name)
            }
            SeatChoice { name: Some(name), .. } => name,
            SeatChoice { bot: None, .. } if seat == 0 => &self.owner_name,
            _ => "",
        }
    }

    pub fn set_name(&mut self, seat: Seat, name: String) {
        if self.is_only_person(seat) {
            self.new_owner_name = Some(name.clone());
        }
        self.seats[seat].name = Some(name);
    }

    pub fn players(&self) -> Vec<Player> {
        let player = |seat: Seat| match (stored_name(self.name(seat)), self.bot(seat)) {
            (Some(name), bot) => Player { bot, ..Player::person(&name) },
            (None, Some(level)) => Player::bot(seat.saturating_sub(1), level),
            (None, None) if self.people() > 1 => Player::unnamed(Unnamed::Seat(seat)),
            (None, None) => Player::unnamed(Unnamed::You),
        };
        let mut players = with_distinct_names((0..self.seat_count).map(player).collect());
        if let Some(owner) = players.iter_mut().find(|player| player.is_person()) {
            owner.face = self.owner_face;
        }
        players
    }

    pub fn setup(&self) -> Setup {
        let suggested = match self.way() {
            Way::Bots => Setup::standard(self.game),
            _ => short_game(self.game),
        };
        let turns = match self.way() {
            Way::Bots => self.takes_turns,
            way => way != Way::Tabletop,
        };
        let mut setup = self.rules.unwrap_or(suggested).with_turns(turns);
        for option in Setup::declared(self.game) {
            if !applies(option, setup) {
                _ = setup.set(option, 0);
            }
        }
        with_handicap(setup, handicap(setup).only(self.seat_count))
    }

    /// Rules for two seat two, and the next preset brings the others back.
    pub fn choose_rules(&mut self, rules: Setup) {
        let is_new_preset = rules.preset().is_some() && rules.preset() != self.setup().preset();
        if is_new_preset && seats_for(rules) == MIN_SEATS {
            self.seats_before_duel.get_or_insert(self.seat_count);
            self.seat_count = MIN_SEATS;
        } else if is_new_preset && let Some(count) = self.seats_before_duel {
            self.set_seat_count(count);
        }
        self.rules = Some(rules.with_turns(false));
    }

    /// Takes the rules of a shared link, with fewer seats if they need that.
    pub fn adopt_rules(&mut self, text: &str) -> Result<(), Impossible> {
        let rules = Setup::from_text(self.game, text)?.with_turns(false);
        rules.check(MIN_SEATS)?;
        self.choose_rules(rules);
        while rules.check(self.seat_count).is_err() {
            self.seat_count -= 1;
        }
        Ok(())
    }

    /// The game to deal.
    pub fn game(&self) -> Result<(Setup, About), FormFault> {
        let (setup, players) = (self.setup(), self.players());
        let is_repeat = |seat: Seat| {
            players[..seat].iter().any(|it| is_same_name(&it.name, &players[seat].name))
        };
        let mode = match self.way() {
            _ if self.people() == 0 => return Err(FormFault::NoPerson),
            _ if (0..players.len()).any(is_repeat) => return Err(FormFault::SameName),
            Way::Tabletop if self.people() > TABLETOP_EDGES => return Err(FormFault::TabletopFull),
            Way::Tabletop => Mode::Tabletop,
            Way::Links => Mode::Link,
            Way::Bots | Way::PassTheDevice => Mode::Device,
        };
        setup.check(players.len()).map_err(FormFault::Rules)?;
        let series = (self.match_length > 1).then(|| Series::new(self.match_length, players.len()));
        Ok((
            setup,
            About { players, mode, series, deal: read_deal(&self.deal)?, ..About::default() },
        ))
    }

    /// Clears what was for this game only. Returns the owner's new name, if the game gives them one.
    pub fn game_started(&mut self) -> Option<String> {
        self.deal.clear();
        self.owner_name =
            tidy_name(&self.new_owner_name.take().filter(|_| self.way() == Way::Bots)?);
        Some(self.owner_name.clone())
    }
}

/// A length of time means nothing in a game with no clock.
pub fn applies(option: Declared, setup: Setup) -> bool {
    setup.has_clock() || !matches!(option.values, Values::Milliseconds { .. })
}

/// Whether the option is the one that [`Setup::with_turns`] sets, which follows from how one plays.
pub fn is_turns(option: Declared, game: GameKind) -> bool {
    let standard = Setup::standard(game);
    standard.with_turns(true).get(option) != standard.get(option)
}

/// The option that gives each seat a head start, if the game has one.
pub fn handicap_option(game: GameKind) -> Option<Declared> {
    Setup::declared(game).into_iter().find(|option| option.values == Values::BySeat)
}

pub fn handicap(rules: Setup) -> BySeat {
    BySeat(handicap_option(rules.kind()).map_or(0, |option| rules.get(option)))
}

/// In a game that has no handicap it changes nothing.
pub fn with_handicap(mut rules: Setup, head_starts: BySeat) -> Setup {
    if let Some(option) = handicap_option(rules.kind()) {
        _ = rules.set(option, head_starts.0);
    }
    rules
}

/// The rules with one option changed. Playable rules must stay so; unplayable ones may take several steps to mend.
pub fn changed(
    rules: Setup,
    option: Declared,
    value: u64,
    seats: usize,
) -> Result<Setup, Impossible> {
    let mut changed = rules;
    changed.set(option, value)?;
    if rules.check(seats).is_ok() {
        changed.check(seats)?;
    }
    Ok(changed)
}
