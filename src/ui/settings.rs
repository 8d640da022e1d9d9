//! The settings: their form, and their effect on the page's look.

use leptos::prelude::*;

use super::kit::{Choice, Page, Toggle, watch};
use super::saves::{change_settings, settings};
use crate::platform::dom;
use crate::rules::GameKind;
use crate::store::{BotSpeed, Settings, Theme};
use crate::table::smokestack::Speed;

/// Keeps the root element's attributes, which the styles read, in step with the settings.
pub fn apply_look() {
    watch(|| {
        let (settings, Some(root)) = (settings(), dom::find("html")) else { return };
        _ = root.set_attribute("data-theme", settings.theme.id());
        _ = root.set_attribute("data-colours", if settings.four_colour { "four" } else { "two" });
    });
}

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <Page title="Settings">
            <div class="panel"><SettingsForm /></div>
        </Page>
    }
}

#[component]
pub fn SettingsForm(
    /// Leaves out what only the other game uses.
    #[prop(optional)]
    only: Option<GameKind>,
) -> impl IntoView {
    let stacked = || {
        let (read, write) = (
            |s: Settings| s.bot_speed as usize,
            |s: &mut Settings, at| s.bot_speed = BotSpeed::ALL[at],
        );
        choice("Bot speed in STACKED!", &["Slow", "Normal", "Fast"], read, write)
    };
    let smokestack = || {
        let speed = choice(
            "Smokestack speed",
            &["Slow", "Laid back", "Steady", "Quick", "Frantic"],
            |s| s.smokestack_speed as usize,
            |s, at| s.smokestack_speed = Speed::ALL[at],
        );
        (
            speed,
            toggle("Smokestack aid: name my set, mark swaps that make one", |s| {
                &mut s.smokestack_aid
            }),
        )
    };
    view! {
        {(only != Some(GameKind::Smokestack)).then(stacked)}
        {(only != Some(GameKind::Stacked)).then(smokestack)}
        {choice("Theme", &["System", "Light", "Dark"], |s| s.theme as usize, |s, at| s.theme = Theme::ALL[at])}
        {toggle("Four-colour deck", |s| &mut s.four_colour)}
        {toggle("Sound", |s| &mut s.sound)}
        {toggle("Vibration", |s| &mut s.vibration)}
        {toggle("Single-key shortcuts", |s| &mut s.shortcuts)}
    }
}

fn choice(
    legend: &'static str,
    options: &'static [&'static str],
    read: fn(Settings) -> usize,
    write: fn(&mut Settings, usize),
) -> AnyView {
    let on_choose = move |index| change_settings(|settings| write(settings, index));
    view! { <Choice legend options={options.iter().map(|label| label.to_string()).collect()} chosen=Signal::derive(move || read(settings())) on_choose /> }
        .into_any()
}

fn toggle(label: &'static str, flag: fn(&mut Settings) -> &mut bool) -> AnyView {
    let on_toggle = move |is_on| change_settings(|settings| *flag(settings) = is_on);
    view! { <Toggle label is_on=Signal::derive(move || *flag(&mut settings())) on_toggle /> }
        .into_any()
}
