use leptos::prelude::*;

use super::motion::{self, Scene};
use crate::cards::Card;
use crate::platform::time;
use crate::players::Player;
use crate::rules::{Game, Seat};
use crate::table::Cast;

type Director<G> = Box<dyn Fn(&[<G as Game>::Event], &Scene) + Send + Sync>;

/// All that a table on screen knows. A local game, a live guest, a replay and a tutorial each feed one.
#[derive(Clone, Copy)]
pub struct Sitting<G: Game> {
    pub view: RwSignal<G::View>,
    pub players: RwSignal<Vec<Player>>,
    /// The seat that sentences call "you".
    pub you: RwSignal<Option<Seat>>,
    /// Every seat's hand where all are open, as in a replay; otherwise empty.
    pub open_hands: RwSignal<Vec<Vec<Card>>>,
    pub log: RwSignal<Vec<G::Event>>,
    /// The scene before the events that wait for the next frame, and where they start in the log.
    pending: StoredValue<Option<(Scene, usize)>>,
    director: StoredValue<Director<G>>,
}

impl<G: Game> Sitting<G> {
    pub fn new(view: G::View, players: Vec<Player>, you: Option<Seat>, log: Vec<G::Event>) -> Self {
        Sitting {
            view: RwSignal::new(view),
            players: RwSignal::new(players),
            you: RwSignal::new(you),
            open_hands: RwSignal::new(Vec::new()),
            log: RwSignal::new(log),
            pending: StoredValue::new(None),
            director: StoredValue::new(Box::new(|_, _| {})),
        }
    }

    /// Shows the view that `events` led to, and has them acted out.
    pub fn show(self, view: G::View, events: &[G::Event]) {
        if self.pending.with_value(Option::is_none) {
            self.pending.set_value(Some((Scene::capture(), self.log.with_untracked(Vec::len))));
            time::next_frame(Box::new(move || self.act_out()));
        }
        self.log.write().extend_from_slice(events);
        self.view.set(view);
    }

    /// Shows another moment, or another seat, with no motion.
    pub fn cut_to(self, view: G::View, log: Vec<G::Event>) {
        motion::clear_ghosts();
        self.pending.set_value(None);
        self.log.set(log);
        self.view.set(view);
    }

    /// Sets what acts out events with motion, sound and announcements, once the DOM shows their result.
    pub fn direct(self, director: impl Fn(&[G::Event], &Scene) + Send + Sync + 'static) {
        self.director.set_value(Box::new(director));
    }

    /// Starts the flights of the deal, once the table is first on screen.
    pub fn act_out_deal(self, deal: impl FnOnce(&Scene) + 'static) {
        time::next_frame(Box::new(move || {
            _ = (!self.pending.is_disposed()).then(|| deal(&Scene::capture()))
        }));
    }

    fn act_out(self) {
        if let Some(Some((scene, first))) = self.pending.try_update_value(Option::take) {
            let events = self.log.with_untracked(|log| log[first..].to_vec());
            self.director.with_value(|director| director(&events, &scene));
        }
    }

    /// Words something with the players' names.
    pub fn tell(self, tell: impl FnOnce(Cast) -> String) -> String {
        tell(Cast { players: &self.players.read(), you: self.you.get() })
    }

    pub fn name(self, seat: Seat) -> String {
        self.tell(|cast| cast.name(seat).to_owned())
    }
}
