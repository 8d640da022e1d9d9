//! The screen one step further in: by which rules, who plays, and how. `new_game::Form` holds its logic.

mod field;
mod handicap;
mod kept_rules;
mod rules;
mod seats;

use serde_json::json;

use super::{launch, saves};
use crate::platform::{dom, history, time};
use crate::record::Secret;
use crate::route::SharedRules;
use crate::rules::GameKind;
use crate::session::new_game::{Form, MATCH_LENGTHS, Way};
use crate::ui::prelude::*;
use crate::words::options::way_note;
use field::Field;
pub use kept_rules::kept_rules;
pub use rules::RulesForm;
use seats::Seats;

#[component]
pub fn OptionsPage(
    kind: GameKind,
    /// Opens it set for this way to play.
    #[prop(optional)]
    way: Option<Way>,
    /// Opens it set to the rules of a link.
    #[prop(optional)]
    shared: Option<SharedRules>,
) -> impl IntoView {
    let settings = saves::settings_now();
    let mut stored = Form::open(kind, settings.last_options.get(kind.id()), settings.name);
    stored.owner_face = settings.face;
    let mut opened = stored.clone();
    match way {
        Some(Way::Links) => opened.begin_by_link(),
        Some(way) => opened.choose_way(way),
        None => {}
    }
    let bad_link = shared.as_ref().and_then(|shared| opened.adopt_rules(&shared.text).err());
    if shared.is_some() && bad_link.is_none() {
        // The rules that the link brings lie below the presets.
        time::next_frame(|| {
            if let Some(it) = dom::find(".custom-rules[open]") {
                it.scroll_into_view();
            }
        });
    }
    let name = shared.filter(|_| bad_link.is_none()).map(|shared| shared.name).unwrap_or_default();
    // A reload must not apply the address again, over what has been changed since.
    history::set_address(&Route::Options(kind).href());

    let (ways, has_real_time) = (opened.ways(), opened.has_real_time());
    let form = RwSignal::new(opened);
    let mut saved = stored;
    effect(move || {
        if *form.read() != saved {
            saved = form.get();
            save(kind, &saved, None);
        }
    });
    let bad_link = RwSignal::new(bad_link);
    let choose_rules = move |rules| {
        bad_link.set(None);
        form.write().choose_rules(rules);
    };
    let way = memo(move || form.read().way());
    let game = memo(move || form.read().game());
    let start = move || {
        if let Ok((setup, mut about)) = game.get_untracked() {
            about.mailbox = form.read_untracked().has_mailbox().then(Secret::random);
            let owner_name = form.write().game_started();
            save(kind, &form.read_untracked(), owner_name);
            launch::deal(setup, about).go();
        }
    };
    view! {
        <Page title=t!("options-title", game = kind.title()) class="options">
            {move || bad_link.get().map(|cause| view! {
                <p class="panel fault" role="alert">{t!("options-bad-link", cause = cause.to_string())}</p>
            })}
            <section class="panel">
                <h2>{t!("options-rules")}</h2>
                <RulesForm
                    setup=memo(move || form.read().setup())
                    players=memo(move || form.read().players().into_iter().map(|it| it.name).collect())
                    on_change=choose_rules
                    name
                />
            </section>
            <section class="panel">
                <h2>{t!("options-players")}</h2>
                <Choice
                    legend=t!("options-way")
                    options=ways.iter().map(Way::to_string).collect()
                    chosen=Signal::derive(move || index_of(ways, way.get()))
                    on_choose=move |index: usize| form.write().choose_way(ways[index])
                />
                <p class="soft" prop:textContent=move || way_note(way.get()) />
                <If when=move || has_real_time && way.get() == Way::Bots>
                    <Toggle
                        label=t!("option-turns")
                        is_on=Signal::derive(move || form.read().takes_turns)
                        on_toggle=move |is_on| form.write().takes_turns = is_on
                    />
                </If>
                <If when=move || way.get() == Way::Links>
                    <Toggle
                        label=t!("options-mailbox")
                        is_on=Signal::derive(move || !form.read().links_by_hand)
                        on_toggle=move |is_on: bool| form.write().links_by_hand = !is_on
                    />
                </If>
                <Seats form most=kind.max_seats() />
            </section>
            <section class="panel">
                <h2>{t!("options-more")}</h2>
                <If when=move || has_real_time>
                    <Choice
                        legend=t!("options-match")
                        options=MATCH_LENGTHS.iter().map(u8::to_string).collect()
                        chosen=Signal::derive(move || index_of(&MATCH_LENGTHS, form.read().match_length))
                        on_choose=move |index: usize| form.write().match_length = MATCH_LENGTHS[index]
                    />
                </If>
                <Field
                    label=t!("options-deal")
                    value=Signal::derive(move || form.read().deal.clone())
                    on_input=move |deal| form.write().deal = deal
                    placeholder=t!("options-deal-any")
                    max_chars=200
                />
            </section>
            <div class="options-start">
                <p class="fault" role="alert" prop:textContent=move || game.get().err().map(|fault| fault.to_string()) />
                <Button
                    label=t!("options-start")
                    icon="play"
                    class="primary"
                    off=Signal::derive(move || game.read().is_err())
                    on_press=start
                />
            </div>
        </Page>
    }
}

fn index_of<T: PartialEq>(items: &[T], item: T) -> usize {
    items.iter().position(|other| *other == item).unwrap_or_default()
}

fn save(kind: GameKind, form: &Form, owner_name: Option<String>) {
    saves::change_settings(|settings| {
        settings.last_options.insert(kind.id().into(), json!(form));
        if let Some(name) = owner_name {
            settings.name = name;
        }
    });
}
