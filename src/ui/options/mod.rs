//! The screen one step further in: who plays, how, and by which options.

mod seats;

use leptos::prelude::*;

use super::kit::{Button, Choice, Page, TextField, Toggle, When, watch};
use super::route::Route;
use super::smokestack::TABLETOP_EDGES;
use super::{launch, saves};
use crate::cards::SEED_LIMIT;
use crate::record::{About, Mode, Series};
use crate::rules::{GameKind, smokestack, stacked};
use seats::Seating;

/// The ways to play, in the order of [`Company`]. STACKED! has no tabletop.
const WAYS: &[&str] = &["Against bots", "Pass the device", "Send links", "Tabletop"];
const SWEEP_RESTS_MS: [u64; 4] = [0, 5_000, 15_000, 30_000];
const MATCH_LENGTHS: [u8; 4] = [1, 3, 5, 7];

#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Bots,
    PassAndPlay,
    Links,
    Tabletop,
}

#[derive(Clone, Copy)]
struct Form {
    kind: GameKind,
    seating: Seating,
    way: RwSignal<usize>,
    pace: RwSignal<usize>,
    jokers: RwSignal<bool>,
    ranks_only: RwSignal<bool>,
    turns: RwSignal<bool>,
    sweep_rest: RwSignal<usize>,
    match_length: RwSignal<usize>,
    deal: RwSignal<String>,
}

pub fn options_page(kind: GameKind, company: Company) -> AnyView {
    let form = Form {
        kind,
        seating: Seating::new(kind.max_seats()),
        way: RwSignal::new(0),
        pace: RwSignal::new(0),
        jokers: RwSignal::new(false),
        ranks_only: RwSignal::new(false),
        turns: RwSignal::new(false),
        sweep_rest: RwSignal::new(0),
        match_length: RwSignal::new(0),
        deal: RwSignal::new(String::new()),
    };
    form.choose_way(company as usize);
    watch(move || form.follow_seating());
    let fault = RwSignal::new(String::new());
    let start = move || form.start().map_or_else(|cause| fault.set(cause.into()), |game| game.go());
    let ways = if kind == GameKind::Stacked { &WAYS[..3] } else { WAYS };
    view! {
        <Page title=format!("New game of {}", kind.title()) class="options">
            <section class="panel">
                <h2>"Players"</h2>
                <Choice legend="How will you play?" options={(ways).iter().map(|label| label.to_string()).collect()} chosen=form.way on_choose=move |way: usize| form.choose_way(way) />
                <p class="soft">{move || form.explain_way()}</p>
                {form.seating.view()}
            </section>
            <section class="panel">
                <h2>"Options"</h2>
                {if kind == GameKind::Stacked { stacked_options(form) } else { smokestack_options(form) }}
                <TextField label="Deal number, to play a deal again" value=form.deal placeholder="Any" max_chars=24 />
            </section>
            <div class="options-start">
                <p role="alert">{move || fault.get()}</p>
                <Button label="Start the game" icon="play" class="primary" on_press=start />
            </div>
        </Page>
    }
    .into_any()
}

fn choice(
    legend: &'static str,
    options: &'static [&'static str],
    chosen: RwSignal<usize>,
) -> AnyView {
    view! { <Choice legend options={options.iter().map(|label| label.to_string()).collect()} chosen on_choose=move |index: usize| chosen.set(index) /> }
        .into_any()
}

fn toggle(label: &'static str, is_on: RwSignal<bool>) -> AnyView {
    view! { <Toggle label is_on on_toggle=move |on: bool| is_on.set(on) /> }.into_any()
}

fn stacked_options(form: Form) -> AnyView {
    view! {
        {choice("Pace", &["Classic", "Brisk"], form.pace)}
        <p class="soft">"Classic draws one card a turn, as the designer wrote it. Brisk draws five, and is about a quarter as long."</p>
    }
    .into_any()
}

fn smokestack_options(form: Form) -> AnyView {
    view! {
        {choice("Games in the match", &["1", "3", "5", "7"], form.match_length)}
        {toggle("Two wild jokers", form.jokers)}
        {toggle("Ranks only: the inventor’s harder game", form.ranks_only)}
        <When is=Signal::derive(move || form.company() == Company::Bots)>{toggle("Take turns, with no clock", form.turns)}</When>
        <When is=Signal::derive(move || !form.takes_turns())>
            {choice("Sweep rest: the wait between a player’s sweeps", &["None", "5 s", "15 s", "30 s"], form.sweep_rest)}
        </When>
    }
    .into_any()
}

impl Form {
    fn company(self) -> Company {
        [Company::Bots, Company::PassAndPlay, Company::Links, Company::Tabletop][self.way.get()]
    }

    fn takes_turns(self) -> bool {
        match self.company() {
            Company::Bots => self.turns.get(),
            company => company != Company::Tabletop,
        }
    }

    fn choose_way(self, way: usize) {
        // A hundred rounds are too many to pass round, so a table of people starts out Brisk.
        if (self.way.get() == 0) != (way == 0) {
            self.pace.set(usize::from(way != 0));
        }
        self.way.set(way);
        self.seating.set_company(way != 0);
    }

    /// A second person at the table means that it is no longer a game against bots, and the other way round.
    fn follow_seating(self) {
        let has_company = self.seating.people() > 1;
        if has_company == (self.way.get_untracked() == 0) {
            self.way.set(has_company.into());
            self.pace.set(has_company.into());
        }
    }

    fn explain_way(self) -> &'static str {
        match (self.company(), self.kind) {
            (Company::Bots, _) => "Bots see only what a person in their seat would.",
            (Company::PassAndPlay, GameKind::Stacked) => {
                "A curtain hides each hand until its player has the device."
            }
            (Company::PassAndPlay, _) => {
                "You take turns, and a curtain hides each hand until its player has the device."
            }
            (Company::Links, _) => {
                "You take turns: after yours you get a link to send to the next person, in any chat app."
            }
            (Company::Tabletop, _) => {
                "Two to four people round a tablet, or two at a keyboard, all at once. Hands are open."
            }
        }
    }

    fn deal_number(self) -> Result<Option<u64>, &'static str> {
        let typed: String =
            self.deal.get().chars().filter(|c| !c.is_whitespace() && !",#".contains(*c)).collect();
        match typed.parse() {
            _ if typed.is_empty() => Ok(None),
            Ok(number) if number < SEED_LIMIT => Ok(Some(number)),
            _ => Err("A deal number is a whole number from 0 to 9007199254740991."),
        }
    }

    fn start(self) -> Result<Route, &'static str> {
        let mode = match self.company() {
            Company::Links => Mode::Link,
            Company::Tabletop if self.seating.people() > TABLETOP_EDGES => {
                return Err("A tabletop has edges for four people.");
            }
            Company::Tabletop => Mode::Tabletop,
            _ => Mode::Device,
        };
        let (players, games) = (self.seating.players()?, MATCH_LENGTHS[self.match_length.get()]);
        let about = About {
            series: (games > 1).then(|| Series::new(games, players.len())),
            players,
            mode,
            deal: self.deal_number()?,
            ..About::default()
        };
        self.seating
            .own_name()
            .inspect(|name| saves::change_settings(|settings| settings.name.clone_from(name)));
        Ok(match self.kind {
            GameKind::Stacked => launch::deal::<stacked::State>(
                [stacked::Options::CLASSIC, stacked::Options::BRISK][self.pace.get()],
                about,
            ),
            GameKind::Smokestack => {
                let turns = self.takes_turns();
                let sweep_rest_ms = if turns { 0 } else { SWEEP_RESTS_MS[self.sweep_rest.get()] };
                let options = smokestack::Options {
                    jokers: self.jokers.get(),
                    ranks_only: self.ranks_only.get(),
                    sweep_rest_ms,
                    turns,
                    ..Default::default()
                };
                launch::deal::<smokestack::State>(options, about)
            }
        })
    }
}
