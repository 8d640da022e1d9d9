//! Export and import.

use std::cell::Cell;

use futures::TryStreamExt;
use leptos::html::Input;

use super::by_hand::{PasteBackup, SendBackup};
use super::state::MyGames;
use crate::platform::clock::{now, today};
use crate::platform::files::{self, Download};
use crate::rules::GameKind;
use crate::store::Error;
use crate::ui::prelude::*;
use crate::ui::saves::library;

#[component]
pub fn Transfer(games: MyGames) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let on_choose = move |_| {
        if let Some(file) = input.get_untracked().and_then(|input| files::take_chosen(&input)) {
            import(games, file.into());
        }
    };
    let (backup, is_pasting) = (RwSignal::new_local(None), RwSignal::new(false));
    let prepare = move || {
        games.run(t!("transfer-exporting"), async move {
            let file = whole_backup(games).await?.into_file(&format!("stackhouse-{}.txt", today()));
            Ok(file.map_or_else(
                |_| t!("transfer-export-failed"),
                |file| {
                    backup.try_set(Some(file));
                    String::new()
                },
            ))
        });
    };
    let on_paste = move |text: Option<String>| {
        is_pasting.set(false);
        if let Some(file) = text.as_deref().and_then(files::blob_of) {
            import(games, file);
        }
    };
    // Any site can post a file there, so it waits for a yes.
    let shared = RwSignal::new_local(None);
    spawn_local(async move { _ = shared.try_set(files::take_shared().await) });
    let on_answer = move |yes: bool| {
        if let Some(file) = shared.write().take().filter(|_| yes) {
            import(games, file);
        }
    };
    view! {
        <section class="panel" aria-label=t!("transfer-title")>
            <h2>{t!("transfer-title")}</h2>
            <p class="soft">{t!("transfer-intro")}</p>
            <div class="row">
                <Button label=t!("transfer-export") icon="save" on_press=move || export_all(games) />
                <Button label=t!("transfer-import") icon="open" on_press=move || if let Some(input) = input.get_untracked() { input.click() } />
            </div>
            <p class="soft">{t!("transfer-no-files")}</p>
            <div class="row">
                <Button label=t!("transfer-send") icon="link" on_press=prepare />
                <Button label=t!("transfer-paste") icon="list" on_press=move || is_pasting.set(true) />
            </div>
            <input id="import" type="file" hidden node_ref=input on:change=on_choose />
        </section>
        {move || backup.get().map(|file| view! { <SendBackup file on_close=move || backup.set(None) /> })}
        <If when=is_pasting><PasteBackup on_close=on_paste /></If>
        <If when=move || shared.read().is_some()>
            <Confirm title=t!("transfer-shared-title") text=t!("transfer-shared-text") yes=t!("transfer-take") no=t!("transfer-shared-no") on_answer />
        </If>
    }
}

/// A game, or the games of a match one to a line. `ids` has the latest first.
pub fn export_game(games: MyGames, kind: GameKind, ids: Vec<u64>) {
    games.run(t!("transfer-exporting"), async move {
        let file = Download::default();
        for &id in ids.iter().rev() {
            file.add(&(library().export_game(id).await? + "\n"));
        }
        Ok(save(file, &format!("{}-{}.json", kind.id(), ids[0])))
    });
}

async fn whole_backup(games: MyGames) -> Result<Download, Error> {
    let file = Download::default();
    library()
        .export_all(|text| file.add(&text), |done, total| games.show_progress(done, total))
        .await?;
    Ok(file)
}

fn export_all(games: MyGames) {
    games.run(t!("transfer-exporting"), async move {
        Ok(save(whole_backup(games).await?, &format!("stackhouse-{}.json", today())))
    });
}

/// Returns what went wrong, if anything did.
fn save(file: Download, name: &str) -> String {
    file.save(name).map_or_else(|_| t!("transfer-export-failed"), |()| String::new())
}

fn import(games: MyGames, file: web_sys::Blob) {
    games.run(t!("transfer-importing"), async move {
        // The file is read twice, for half of the bar each time.
        let readings = Cell::new(0.0);
        let read = || {
            let before = readings.replace(readings.get() + 1.0);
            files::read_text(file.clone()).map_ok(move |(text, share)| {
                games.share_done.try_set((before + share) / 2.0);
                text
            })
        };
        let imported = library().import(read, now()).await;
        Ok(imported.map_or_else(|fault| fault.to_string(), |imported| imported.to_string()))
    });
}
