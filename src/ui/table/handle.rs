//! Ties a session to the page: it passes in the time and the intents, and passes on the screen.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

use super::{Drawn, Sound};
use crate::platform::flights::{self, Scene};
use crate::platform::time::{self, Timer};
use crate::platform::{clock, dom};
use crate::players::portraits;
use crate::rules::Seat;
use crate::session::{Intent, Ms, News, Playable, Preferences, Screen, Session, Tip};
use crate::ui::kit::{announce, has_dialog, toast};
use crate::ui::{expert, saves};
use crate::words::game::{self, Names};
use crate::words::t;

/// The news that waits for the next frame, and where the cards were before it.
type Pending<G> = (Scene, Vec<News<G>>);

pub struct Handle<G: Playable> {
    screen: RwSignal<Screen<G>>,
    pub names: Memo<Names>,
    /// The latest news, set a moment after the frame that shows it, so that the cards do not wait for words and sounds.
    pub news: RwSignal<Vec<News<G>>>,
    session: StoredValue<Rc<RefCell<Session<G>>>, LocalStorage>,
    pending: StoredValue<Option<Pending<G>>, LocalStorage>,
    timer: Timer,
    /// Called after the session has acted. A live table then sends its moves.
    on_change: fn(),
}

impl<G: Playable> Clone for Handle<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for Handle<G> {}

/// The settings that bear on play, tracked like a signal.
pub fn preferences() -> Preferences {
    let settings = saves::settings();
    Preferences {
        beat: settings.bot_speed.beat_ms(),
        speed: settings.smokestack_speed,
        yardstick_speed: false,
        aid: settings.smokestack_aid,
        reduced_motion: dom::matches_media("(prefers-reduced-motion: reduce)"),
        lacks_expert: !expert::is_loaded(),
    }
}

impl<G: Drawn> Handle<G> {
    /// Runs the session for as long as the calling component is shown.
    pub fn new(session: Session<G>) -> Self {
        Handle::shared(Rc::new(RefCell::new(session)), || {})
    }

    /// For a session that something else feeds too, and then calls [`refresh`](Handle::refresh).
    pub fn shared(session: Rc<RefCell<Session<G>>>, on_change: fn()) -> Self {
        session.borrow_mut().preferences = untrack(preferences);
        session.borrow_mut().take_news();
        let screen = RwSignal::new(session.borrow().screen());
        let handle = Handle {
            screen,
            names: Memo::new(move |_| {
                screen.with(|screen| Names::new(&screen.about.players, screen.you))
            }),
            news: RwSignal::new(Vec::new()),
            session: StoredValue::new_local(session),
            pending: StoredValue::new_local(None),
            timer: Timer::new(),
            on_change,
        };
        Effect::new(move || {
            let preferences = preferences();
            handle.drive(|session| session.preferences = preferences);
        });
        // Nobody can play behind a dialog, or in a hidden tab.
        Effect::new(move || {
            let is_held = has_dialog();
            handle.drive(|session| session.is_held = is_held);
            if is_held || document().hidden() {
                handle.act(Intent::Pause);
            }
        });
        dom::listen("visibilitychange", move |_| {
            _ = document().hidden().then(|| handle.act(Intent::Pause))
        });
        let session = handle.session;
        on_cleanup(move || {
            session.try_with_value(|session| {
                session.borrow_mut().act(Intent::Pause, time::now());
                session.borrow_mut().save(saves::save);
            });
        });
        handle
    }

    /// One part of the screen. What reads it is redrawn only when that part changes.
    pub fn part<T>(self, pick: impl Fn(&Screen<G>) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.screen.with(&pick))
    }

    /// Reads the screen as it is now, without following it.
    pub fn peek<T>(self, read: impl FnOnce(&Screen<G>) -> T) -> T {
        self.screen.with_untracked(read)
    }

    pub fn portrait(self, seat: Seat) -> usize {
        self.peek(|screen| portraits(&screen.about.players)[seat])
    }

    pub fn act(self, intent: Intent<G>) {
        self.drive(|session| session.act(intent, time::now()));
    }

    pub fn input(self, input: G::Input) {
        self.act(Intent::Input(input));
    }

    pub fn refresh(self) {
        self.drive(|_| {});
    }

    /// A wait for show is over when its timer says so. A game's clock follows only the real one.
    fn wake(self, due: Ms) {
        self.drive(|session| {
            session.advance(time::now().max(if session.clock_is_running() { 0 } else { due }))
        });
    }

    fn drive(self, act: impl FnOnce(&mut Session<G>)) {
        let Some(shared) = self.session.try_get_value() else { return };
        let (screen, news) = {
            let mut session = shared.borrow_mut();
            session.today = Some(clock::today());
            untrack(|| {
                act(&mut session);
                session.save(saves::save);
            });
            match session.next_wake() {
                Some(due) => {
                    self.timer.set(due.saturating_sub(time::now().max(session.now())), move || {
                        self.wake(due)
                    })
                }
                None => self.timer.cancel(),
            }
            (session.screen(), session.take_news())
        };
        self.screen.set(screen);
        untrack(|| {
            news.into_iter().for_each(|news| self.follow(news));
            (self.on_change)();
        });
    }

    /// The page has yet to be redrawn, so the scene is still the one before the news.
    fn follow(self, news: News<G>) {
        match &news {
            News::Refused => return Sound::Refused.play(),
            News::Told(notice) => {
                return announce(
                    &self.peek(|it| game::notice(notice, &it.table, &self.names.read())),
                );
            }
            News::Tip(tip) => return show_once(*tip),
            News::Cut => {
                flights::clear_air();
                self.pending
                    .update_value(|pending| pending.iter_mut().for_each(|(_, news)| news.clear()));
            }
            _ => {}
        }
        let mut pending = self.pending.write_value();
        let start = || {
            time::next_frame(move || self.act_out());
            (Scene::capture(), Vec::new())
        };
        pending.get_or_insert_with(start).1.push(news);
    }

    fn act_out(self) {
        let Some(Some((scene, news))) = self.pending.try_update_value(Option::take) else { return };
        let events = News::events(&news);
        self.peek(|screen| G::fly(&events, &screen.table, &scene));
        time::soon(move || {
            if self.news.try_set(news).is_none() {
                self.peek(|screen| G::narrate(&events, screen, &self.names.read_untracked()));
            }
        });
    }

    /// Starts flights that come with no event, as in the deal, once their cards are on screen.
    pub fn fly_in(self, fly: impl FnOnce(&G::Table, &Scene) + 'static) {
        time::next_frame(move || {
            _ = self.screen.try_with_untracked(|screen| fly(&screen.table, &Scene::capture()))
        });
    }
}

fn show_once(Tip(id): Tip) {
    if !saves::settings_now().tips_seen.iter().any(|seen| seen == id) {
        toast(&t!(id));
        saves::change_settings(|settings| settings.tips_seen.push(id.into()));
    }
}
