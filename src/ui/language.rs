//! Choosing the page's language.

use wasm_bindgen::JsCast;
use web_sys::HtmlSelectElement;

use super::saves::{change_settings, settings, settings_now};
use crate::platform::{first_screen, language};
use crate::ui::prelude::*;
use crate::words::set_language;

#[derive(Clone, Copy, Default)]
struct InUse(RwSignal<String>);

pub fn provide() {
    provide_context(InUse::default());
}

/// The tag of the language in use, tracked. Every screen is drawn afresh when it changes.
pub fn in_use() -> String {
    expect_context::<InUse>().0.get()
}

/// False if the language cannot be downloaded, and then nothing changes.
async fn speak(choice: &str) -> bool {
    let tag = language::resolve(choice);
    let Some(messages) = language::fetch_messages(&tag).await.as_string() else { return false };
    set_language(&tag, messages);
    language::translate(&tag, &document());
    language::translate(&tag, &first_screen::element());
    expect_context::<InUse>().0.set(tag);
    true
}

/// Takes up what was picked on the first screen while the program was on its way, or else the saved choice.
pub async fn start() {
    if let Some(it) = first_screen::picked_language() {
        change_settings(|settings| settings.language = it.clone());
    }
    if !speak(&settings_now().language).await {
        speak("en").await;
        toast(&t!("settings-language-not-loaded"));
    }
}

/// For a change of the first screen's list, or of [`LanguageChoice`].
pub fn choose(list: HtmlSelectElement) {
    spawn_local(async move {
        let choice = list.value();
        if speak(&choice).await {
            change_settings(|settings| settings.language = choice);
        } else {
            list.set_value(&settings_now().language);
            toast(&t!("settings-language-not-loaded"));
        }
    });
}

/// Makes the first screen's list show the saved choice, and change it.
pub fn connect_first_screen() -> WindowListenerHandle {
    let list = first_screen::element().query_selector("select").ok().flatten();
    let list: HtmlSelectElement = list.expect("index.html has the list").unchecked_into();
    list.set_value(&settings_now().language);
    window_event_listener(leptos::ev::change, move |_| choose(list.clone()))
}

#[component]
pub fn LanguageChoice() -> impl IntoView {
    let option = |tag: String, name: String| {
        let (value, lang) = (tag.clone(), tag.clone());
        view! { <option value=value lang=lang prop:selected=move || settings().language == tag>{name}</option> }
    };
    let named = |tag: String| option(tag.clone(), language::name_of(&tag));
    view! {
        <div class="custom-number">
            <label for="language">{t!("language")}</label>
            <select id="language" translate="no" on:change:target=|event| choose(event.target())>
                {option(String::new(), t!("language-automatic"))}
                {language::tags().into_iter().map(named).collect_view()}
            </select>
        </div>
        <p class="soft setting-note">{t!("settings-language-note")}</p>
    }
}
