//! Ties a session to the page: it passes in the time and the intents, and passes on the screen.

use std::cell::RefCell;
use std::rc::Rc;

use super::{GameUi, Sound};
use crate::layout::Recent;
use crate::platform::time::{self, Timer};
use crate::platform::{clock, dom};
use crate::players::portraits;
use crate::rules::Seat;
use crate::session::{
    Activity, Common, Intent, Ms, News, Playable, Preferences, Screen, Session, Tip,
};
use crate::ui::prelude::*;
use crate::ui::{expert, saves};
use crate::words::game::{self, Names};

/// How long a tip stays.
const TIP_MS: Ms = 7_000;

/// What the frame round a table needs of it, in either game.
#[derive(Clone, Copy)]
pub struct Shell {
    pub common: Memo<Common>,
    pub names: Memo<Names>,
    /// Notified whenever the activity has acted.
    changed: Trigger,
    /// With `None` it only redraws.
    drive: Callback<Option<Intent>>,
}

impl Shell {
    pub fn act(self, intent: Intent) {
        self.drive.try_run(Some(intent));
    }

    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&Common) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(move || pick(&self.common.read()))
    }

    pub fn portrait(self, seat: Seat) -> usize {
        portraits(&self.common.read_untracked().about.players)[seat]
    }
}

/// A lesson, a puzzle, a replay or a game by link, for the parts of a screen that know which it is.
pub struct Wrapper<A> {
    activity: StoredValue<Rc<RefCell<A>>, LocalStorage>,
    shell: Shell,
}

impl<A> Clone for Wrapper<A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for Wrapper<A> {}

impl<A: 'static> Wrapper<A> {
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&A) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(move || {
            self.shell.changed.track();
            pick(&self.activity.read_value().borrow())
        })
    }

    pub fn change(self, change: impl FnOnce(&mut A, Ms)) {
        if let Some(activity) = self.activity.try_get_value() {
            change(&mut activity.borrow_mut(), time::now());
            self.shell.drive.run(None);
        }
    }
}

pub struct Handle<G: Playable> {
    pub shell: Shell,
    pub(super) screen: RwSignal<Screen<G>>,
    pub(super) recent: StoredValue<Recent<G>, LocalStorage>,
    pub names: Memo<Names>,
    /// The latest news, set a moment after the frame that shows it, so that the cards do not wait for words and sounds.
    pub news: RwSignal<Vec<News<G>>>,
    activity: StoredValue<Rc<RefCell<dyn Activity<G>>>, LocalStorage>,
    /// The news that waits for the next frame.
    pending: StoredValue<Option<Vec<News<G>>>, LocalStorage>,
    timer: Timer,
    tip_timer: Timer,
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
        reduced_motion: dom::prefers_calm(),
        lacks_expert: !expert::is_loaded(),
    }
}

impl<G: GameUi> Handle<G> {
    /// Runs the session for as long as the calling component is shown.
    pub fn new(session: Session<G>) -> Self {
        Handle::shared(Rc::new(RefCell::new(session)), || {})
    }

    pub fn wrapped<A: Activity<G> + 'static>(activity: A) -> (Self, Wrapper<A>) {
        let activity = Rc::new(RefCell::new(activity));
        let handle = Handle::shared(activity.clone(), || {});
        (handle, Wrapper { activity: StoredValue::new_local(activity), shell: handle.shell })
    }

    /// For a session that something else feeds too, and then calls [`refresh`](Handle::refresh).
    pub fn shared(activity: Rc<RefCell<dyn Activity<G>>>, on_change: fn()) -> Self {
        activity.borrow_mut().session_mut().preferences = untrack(preferences);
        activity.borrow_mut().session_mut().take_news();
        let screen = RwSignal::new(activity.borrow().screen());
        let common = memo(move || screen.read().common.clone());
        let names = memo(move || common.with(|it| Names::new(&it.about.players, it.you)));
        let own = StoredValue::new(None::<Self>);
        let drive = Callback::new(move |intent| match (own.get_value(), intent) {
            (Some(handle), Some(intent)) => handle.act(intent),
            (Some(handle), None) => handle.refresh(),
            (None, _) => {}
        });
        let handle = Handle {
            shell: Shell { common, names, changed: Trigger::new(), drive },
            screen,
            names,
            news: RwSignal::new(Vec::new()),
            activity: StoredValue::new_local(activity),
            pending: StoredValue::new_local(None),
            timer: Timer::new(),
            tip_timer: Timer::new(),
            recent: StoredValue::new_local(Recent::default()),
            on_change,
        };
        own.set_value(Some(handle));
        effect(move || {
            let preferences = preferences();
            handle.change(|session| session.preferences = preferences);
        });
        // Nobody can play behind a dialog, or in a hidden tab.
        effect(move || {
            let is_held = has_dialog();
            handle.change(|session| session.is_held = is_held);
            if is_held || document().hidden() {
                handle.act(Intent::Pause);
            }
        });
        dom::listen("visibilitychange", move |_| {
            if document().hidden() {
                handle.act(Intent::Pause);
            }
        });
        on_cleanup(move || {
            if let Some(activity) = handle.activity.try_get_value() {
                activity.borrow_mut().act(Intent::Pause, time::now());
                activity.borrow_mut().save(&mut saves::save);
            }
        });
        handle
    }

    /// One part of the screen. What reads it is redrawn only when that part changes.
    pub fn part<T>(self, pick: impl Fn(&Screen<G>) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        memo(move || self.screen.with(&pick))
    }

    /// Reads the screen as it is now, without following it.
    pub fn peek<T>(self, read: impl FnOnce(&Screen<G>) -> T) -> T {
        self.screen.with_untracked(read)
    }

    pub fn act(self, intent: Intent) {
        self.drive(|activity| activity.act(intent, time::now()));
    }

    pub fn input(self, input: G::Input) {
        self.drive(|activity| activity.input(input, time::now()));
    }

    pub fn change(self, change: impl FnOnce(&mut Session<G>)) {
        self.drive(|activity| change(activity.session_mut()));
    }

    pub fn refresh(self) {
        self.drive(|_| {});
    }

    /// A wait for show is over when its timer says so. A game's clock follows only the real one.
    fn wake(self, due: Ms) {
        self.drive(|activity| {
            let floor = if activity.session().clock_is_running() { 0 } else { due };
            activity.advance(time::now().max(floor));
        });
    }

    fn drive(self, act: impl FnOnce(&mut dyn Activity<G>)) {
        if let Some(activity) = self.activity.try_get_value() {
            activity.borrow_mut().session_mut().today = Some(clock::today());
            untrack(|| act(&mut *activity.borrow_mut()));
            self.show(&activity);
        }
    }

    /// Saves, sets the next wake, and passes on the screen and the news.
    fn show(self, activity: &RefCell<dyn Activity<G>>) {
        let mut activity = activity.borrow_mut();
        untrack(|| activity.save(&mut saves::save));
        let now = time::now().max(activity.session().now());
        match activity.next_wake() {
            Some(due) => self.timer.set(due.saturating_sub(now), move || self.wake(due)),
            None => self.timer.cancel(),
        }
        let (screen, news) = (activity.screen(), activity.session_mut().take_news());
        drop(activity);
        self.screen.set(screen);
        self.shell.changed.notify();
        untrack(|| {
            for news in news {
                self.follow(news);
            }
            (self.on_change)();
        });
    }

    fn follow(self, news: News<G>) {
        self.recent.write_value().note(&news);
        match &news {
            News::Refused => return Sound::Refused.play(),
            News::Told(notice) => {
                return announce(
                    &self.peek(|it| game::notice(notice, &it.table, &self.names.read())),
                );
            }
            News::Tip(tip) => return self.show_once(*tip),
            News::Cut => {
                if let Some(news) = &mut *self.pending.write_value() {
                    news.clear();
                }
            }
            _ => {}
        }
        let mut pending = self.pending.write_value();
        let start = || {
            time::next_frame(move || time::soon(move || self.narrate()));
            Vec::new()
        };
        pending.get_or_insert_with(start).push(news);
    }

    fn narrate(self) {
        let Some(Some(news)) = self.pending.try_update_value(Option::take) else { return };
        let events = Vec::from_iter(news.iter().flat_map(News::events).copied());
        self.news.set(news);
        self.peek(|screen| G::narrate(&events, screen, &self.names.read_untracked()));
    }

    fn show_once(self, tip: Tip) {
        if saves::settings_now().tips_seen.iter().any(|seen| seen == tip.0) {
            return;
        }
        saves::change_settings(|settings| settings.tips_seen.push(tip.0.into()));
        announce(&t!(tip.0));
        self.recent.write_value().tip = Some(tip);
        self.tip_timer.set(TIP_MS, move || {
            self.recent.write_value().tip = None;
            self.refresh();
        });
    }
}
