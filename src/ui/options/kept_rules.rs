//! Naming custom rules, keeping them, and sharing them as a link.

use leptos::html::Input;

use super::field::Field;
use crate::platform::share;
use crate::players::{MAX_NAME_CHARS, is_same_name, tidy_name};
use crate::route::SharedRules;
use crate::rules::{GameKind, Setup};
use crate::store::NamedRules;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::words::options::preset_name;

/// Each with its name, tracked like a signal. Rules that only a later version can read stay stored, and are left out.
pub fn kept_rules(kind: GameKind) -> Vec<(String, Setup)> {
    let kept = saves::settings().custom_rules.into_iter().filter(|kept| kept.game == kind);
    kept.filter_map(|kept| Some((kept.name, Setup::from_text(kind, &kept.rules).ok()?))).collect()
}

#[component]
pub fn KeepAndShare(setup: Signal<Setup>, name: RwSignal<String>) -> impl IntoView {
    let rules = memo(move || setup.get().with_turns(false));
    let kept_name = memo(move || {
        kept_rules(rules.get().kind())
            .into_iter()
            .find(|kept| kept.1 == rules.get())
            .map(|kept| kept.0)
    });
    let shown_name = Signal::derive(move || kept_name.get().unwrap_or_else(|| name.get()));
    let has_tried = RwSignal::new(false);
    let fault = move || {
        let (name, kind) = (tidy_name(&name.read()), rules.get().kind());
        let presets = Setup::presets(kind).into_iter().map(|(id, _)| preset_name(id));
        let mut taken = presets.chain(kept_rules(kind).into_iter().map(|kept| kept.0));
        if name.is_empty() {
            Some(t!("custom-rules-needs-name"))
        } else {
            taken.any(|other| is_same_name(&other, &name)).then(|| t!("custom-rules-name-taken"))
        }
    };
    let keep_or_forget = move || {
        let game = rules.get().kind();
        if let Some(kept) = kept_name.get() {
            saves::change_settings(|settings| {
                settings.custom_rules.retain(|it| it.game != game || it.name != kept)
            });
            name.set(kept);
        } else if fault().is_some() {
            has_tried.set(true);
        } else {
            let kept =
                NamedRules { name: tidy_name(&name.read()), game, rules: rules.get().to_text() };
            saves::change_settings(|settings| settings.custom_rules.push(kept));
            name.set(String::new());
            has_tried.set(false);
        }
    };

    let link = move || {
        let shared =
            SharedRules { text: rules.get().to_text(), name: tidy_name(&shown_name.read()) };
        share::address(&Route::OptionsWith(rules.get().kind(), shared).href())
    };
    let link_field = NodeRef::<Input>::new();
    let copy = move || {
        if let Some(field) = link_field.get() {
            field.select();
        }
        share::copy(&link(), |worked| {
            toast(&if worked {
                t!("custom-rules-copied")
            } else {
                t!("custom-rules-copy-by-hand")
            });
        });
    };
    view! {
        <div class="custom-action">
            <If when=move || kept_name.read().is_none() fallback=move || view! { <b dir="auto" translate="no">{shown_name}</b> }>
                <Field
                    label=t!("custom-rules-name")
                    value=name.into()
                    on_input=move |typed| name.set(typed)
                    placeholder=""
                    max_chars=MAX_NAME_CHARS
                />
            </If>
            <Button
                label=move || if kept_name.read().is_some() { t!("custom-rules-forget") } else { t!("custom-rules-keep") }
                on_press=keep_or_forget
            />
        </div>
        <p class="fault" role="alert" prop:textContent=move || fault().filter(|_| has_tried.get() && kept_name.read().is_none()) />
        <div class="custom-action">
            <label class="field">
                <span>{t!("custom-rules-link")}</span>
                <input type="text" readonly node_ref=link_field prop:value=link />
            </label>
            <If when=share::has_sheet>
                <Button label=t!("custom-rules-share") on_press=move || share::open_sheet(&link()) />
            </If>
            <Button label=t!("custom-rules-copy") on_press=copy />
        </div>
    }
}
