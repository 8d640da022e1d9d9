//! Export and import.

use leptos::prelude::*;

use super::MyGames;
use crate::platform::{dom, files};
use crate::record::json_text;
use crate::rules::GameKind;
use crate::store::{Error, MAX_FILE_BYTES};
use crate::ui::kit::{Button, toast};
use crate::ui::{daily, saves};

pub fn export_game(id: u64, kind: GameKind) {
    match saves::store(|store| store.export_game(id)) {
        Ok(record) => files::download(&format!("{}-{id}.json", kind.id()), &json_text(&record)),
        Err(cause) => toast(&cause.to_string()),
    }
}

fn export_all() {
    let backup = saves::store(|store| store.export_all());
    files::download(&format!("stackhouse-{}.json", daily::today()), &json_text(&backup));
}

pub fn panel(list: MyGames) -> AnyView {
    let verdict = RwSignal::new(String::new());
    let import = move |text: Option<String>| {
        let text = text.ok_or_else(|| Error::File("The browser could not read that file.".into()));
        let imported =
            text.and_then(|text| saves::store(|store| store.import(&text, saves::now())));
        verdict.try_set(
            imported.map_or_else(|cause| cause.to_string(), |imported| imported.to_string()),
        );
        saves::reread_settings();
        list.refresh();
    };
    let on_choose = move |event: web_sys::Event| match files::take_chosen(&event_target(&event)) {
        Some(file) if file.size() > MAX_FILE_BYTES as f64 => {
            verdict.set(Error::file_too_large().to_string())
        }
        Some(file) => files::read_text(&file, import),
        None => {}
    };
    view! {
        <section class="panel" aria-label="Keep a copy">
            <h2>"Keep a copy"</h2>
            <p class="soft">
                "Games and statistics live only in this browser, which may clear them: Safari does after a week away. \
                 A file keeps them, and carries them to another device. Importing never replaces anything."
            </p>
            <div class="row">
                <Button label="Export everything" icon="save" on_press=export_all />
                <Button label="Import a file" icon="open" on_press=|| _ = dom::find("#import").map(|input| input.click()) />
            </div>
            <input id="import" type="file" hidden on:change=on_choose />
            <p class="verdict" role="status">{move || verdict.get()}</p>
        </section>
    }
    .into_any()
}
