//! The settings: their form, and their effect on the page's look.

use super::language::LanguageChoice;
use super::notify::NotifySwitch;
use super::own_name::OwnName;
use super::relays::RelayForm;
use super::saves::{change_settings, settings};
use crate::platform::sound;
use crate::players::Speed;
use crate::rules::GameKind;
use crate::store::{BotSpeed, CardBack, Felt, Settings, Theme};
use crate::ui::prelude::*;

/// Keeps the root element's attributes, which the styles read, in step with the settings.
pub fn apply_look() {
    effect(|| {
        let (settings, Some(root)) = (settings(), document().document_element()) else { return };
        _ = root.set_attribute("data-theme", ["system", "light", "dark"][settings.theme as usize]);
        _ = root.set_attribute(
            "data-felt",
            ["green", "blue", "claret", "slate"][settings.felt as usize],
        );
        _ = root.set_attribute(
            "data-back",
            ["brick", "stars", "lattice", "rays"][settings.card_back as usize],
        );
        _ = root.set_attribute("data-colours", if settings.four_colour { "four" } else { "two" });
    });
}

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <Page title=t!("settings-title")>
            <div class="panel">
                <LanguageChoice />
                <OwnName label=t!("settings-name") />
                <SettingsForm />
                <SwitchSetting label=t!("settings-reactions") field=|it| &mut it.reactions />
                <NotifySwitch />
                <RelayForm />
            </div>
        </Page>
    }
}

#[component]
pub fn SettingsForm(
    /// Leaves out what only the other game uses.
    #[prop(optional)]
    only: Option<GameKind>,
    /// In a game against bots the switch for idle turns shows that game, and sets it as well as new ones.
    #[prop(optional_no_strip)]
    auto_play: Option<(Signal<bool>, Callback<bool>)>,
) -> impl IntoView {
    let shows = move |kind| only.is_none_or(|only| only == kind);
    let is_auto = auto_play.map_or(Signal::derive(|| settings().auto_play), |it| it.0);
    let set_auto = move |is_on| {
        change_settings(|settings| settings.auto_play = is_on);
        if let Some((_, set)) = auto_play {
            set.run(is_on);
        }
    };
    view! {
        <If when=move || shows(GameKind::Stacked)>
            <ChoiceSetting
                legend=t!("settings-bot-speed")
                field=|it| &mut it.bot_speed
                options=vec![
                    (BotSpeed::Slow, t!("settings-bot-slow")),
                    (BotSpeed::Normal, t!("settings-bot-normal")),
                    (BotSpeed::Fast, t!("settings-bot-fast")),
                ]
            />
            <Toggle label=t!("settings-auto-play") is_on=is_auto on_toggle=set_auto />
        </If>
        <If when=move || shows(GameKind::Smokestack)>
            <ChoiceSetting
                legend=t!("settings-smokestack-speed")
                field=|it| &mut it.smokestack_speed
                options=Speed::ALL.map(|speed| (speed, t!("settings-speed", speed = speed.id()))).to_vec()
            />
            <SwitchSetting label=t!("settings-smokestack-aid") field=|it| &mut it.smokestack_aid />
        </If>
        <ChoiceSetting
            legend=t!("settings-theme")
            field=|it| &mut it.theme
            options=vec![
                (Theme::System, t!("settings-theme-system")),
                (Theme::Light, t!("settings-theme-light")),
                (Theme::Dark, t!("settings-theme-dark")),
            ]
        />
        <ChoiceSetting
            class:felts=true
            legend=t!("settings-felt")
            field=|it| &mut it.felt
            options=vec![
                (Felt::Green, t!("settings-felt-green")),
                (Felt::Blue, t!("settings-felt-blue")),
                (Felt::Claret, t!("settings-felt-claret")),
                (Felt::Slate, t!("settings-felt-slate")),
            ]
        />
        <ChoiceSetting
            class:backs=true
            legend=t!("settings-back")
            field=|it| &mut it.card_back
            options=vec![
                (CardBack::Brick, t!("settings-back-brick")),
                (CardBack::Stars, t!("settings-back-stars")),
                (CardBack::Lattice, t!("settings-back-lattice")),
                (CardBack::Rays, t!("settings-back-rays")),
            ]
        />
        <SwitchSetting label=t!("settings-four-colour") field=|it| &mut it.four_colour />
        <SwitchSetting label=t!("settings-sound") field=|it| &mut it.sound />
        <p class="soft setting-note">{t!("settings-sound-note")}</p>
        {sound::can_vibrate().then(|| view! { <SwitchSetting label=t!("settings-vibration") field=|it| &mut it.vibration /> })}
        <SwitchSetting label=t!("settings-shortcuts") field=|it| &mut it.shortcuts />
    }
}

#[component]
fn ChoiceSetting<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: String,
    field: fn(&mut Settings) -> &mut T,
    options: Vec<(T, String)>,
) -> impl IntoView {
    let (values, options): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let chosen = Signal::derive(move || {
        let value = *field(&mut settings());
        values.read_value().iter().position(|&it| it == value).unwrap_or_default()
    });
    let on_choose =
        move |index: usize| change_settings(|it| *field(it) = values.read_value()[index]);
    view! { <Choice legend options chosen on_choose /> }
}

#[component]
fn SwitchSetting(label: String, field: fn(&mut Settings) -> &mut bool) -> impl IntoView {
    let on_toggle = move |is_on| change_settings(|settings| *field(settings) = is_on);
    view! { <Toggle label is_on=Signal::derive(move || *field(&mut settings())) on_toggle /> }
}
