use leptos::prelude::*;

use crate::cards::Card;
use crate::platform::flights::{self, Scene};
use crate::platform::time;
use crate::players::Player;
use crate::rules::{Game, Seat};
use crate::table::Cast;
use crate::ui::kit::watch;

type Director<G> = Box<dyn Fn(&[<G as Game>::Event], &Scene) + Send + Sync>;
type Narrator<G> = Box<dyn Fn(&[<G as Game>::Event]) + Send + Sync>;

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
    narrator: StoredValue<Narrator<G>>,
    /// Wakes what is drawn [`later`](Sitting::later).
    echo: RwSignal<usize>,
}

impl<G: Game> Sitting<G> {
    pub fn new(view: G::View, players: Vec<Player>, you: Option<Seat>, log: Vec<G::Event>) -> Self {
        let sitting = Sitting {
            view: RwSignal::new(view),
            players: RwSignal::new(players),
            you: RwSignal::new(you),
            open_hands: RwSignal::new(Vec::new()),
            log: RwSignal::new(log),
            pending: StoredValue::new(None),
            director: StoredValue::new(Box::new(|_, _| {})),
            narrator: StoredValue::new(Box::new(|_| {})),
            echo: RwSignal::new(0),
        };
        sitting.echo_changes(move || {
            sitting.view.track();
            sitting.players.track();
            sitting.you.track();
            sitting.open_hands.track();
        });
        sitting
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
        flights::clear_air();
        self.pending.set_value(None);
        self.log.set(log);
        self.view.set(view);
    }

    /// Sets what starts the flights of events, in the first frame that shows their result.
    pub fn direct(self, director: impl Fn(&[G::Event], &Scene) + Send + Sync + 'static) {
        self.director.set_value(Box::new(director));
    }

    /// Sets what gives events their sounds and words. It runs after that frame, so that the cards do not wait for it.
    pub fn narrate(self, narrator: impl Fn(&[G::Event]) + Send + Sync + 'static) {
        self.narrator.set_value(Box::new(narrator));
    }

    /// For the words and marks round the cards. A change redraws them a moment after the cards, which then start
    /// to move sooner. `read` may depend on the sitting and on what [`echo_changes`](Sitting::echo_changes) was given.
    pub fn later<T>(self, read: impl FnOnce() -> T) -> T {
        self.echo.track();
        untrack(read)
    }

    /// Has what is drawn [`later`](Sitting::later) follow the signals that `track` reads.
    pub fn echo_changes(self, track: impl Fn() + 'static) {
        watch(move || {
            track();
            time::soon(Box::new(move || self.echo.notify()));
        });
    }

    /// Starts the flights of cards that come with no event, as in the deal, once they are on screen.
    pub fn act_out_arrival(self, fly: impl FnOnce(&Scene) + 'static) {
        time::next_frame(Box::new(move || {
            _ = (!self.pending.is_disposed()).then(|| fly(&Scene::capture()))
        }));
    }

    fn act_out(self) {
        if let Some(Some((scene, first))) = self.pending.try_update_value(Option::take) {
            let events = self.log.with_untracked(|log| log[first..].to_vec());
            self.director.with_value(|director| director(&events, &scene));
            time::soon(Box::new(move || {
                self.narrator.try_with_value(|narrator| narrator(&events));
            }));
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
