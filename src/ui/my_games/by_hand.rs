//! Carrying a backup where files cannot be saved: by the share sheet, or by copy and paste.

use leptos::html::Textarea;
use web_sys::File;

use crate::platform::{files, share};
use crate::ui::prelude::*;

/// A phone's clipboard and text fields give way at about this size.
const MAX_COPIED_BYTES: f64 = 5e6;

/// A step of its own, since a browser shares and copies only in prompt answer to a tap.
#[component]
pub fn SendBackup(file: File, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (can_share, can_copy) = (share::sheet_takes(&file), file.size() <= MAX_COPIED_BYTES);
    let (text, field) = (RwSignal::new(None::<String>), NodeRef::<Textarea>::new());
    let file = StoredValue::new_local(file);
    if can_copy {
        let file = file.get_value();
        spawn_local(async move { _ = text.try_set(files::text_of(&file).await) });
    }
    let copy = move || {
        if let Some(field) = field.get_untracked() {
            field.select();
        }
        share::copy(&text.get_untracked().unwrap_or_default(), |worked| {
            toast(&if worked { t!("daily-copied") } else { t!("daily-copy-by-hand") })
        });
    };
    view! {
        <Dialog title=t!("transfer-send") on_close>
            <p>{if can_copy { t!("transfer-send-text") } else { t!("transfer-too-large") }}</p>
            {can_share.then(|| view! { <Button label=t!("share") icon="link" class="primary" on_press=move || share::send_file(&file.read_value()) /> })}
            <If when=move || text.read().is_some()>
                <textarea class="daily-text" node_ref=field aria-label=t!("transfer-backup") rows="3" wrap="off" readonly prop:value=text />
                <Button label=t!("daily-copy") class=if can_share { "" } else { "primary" } on_press=copy />
            </If>
        </Dialog>
    }
}

/// It closes with the text, if that is to be imported.
#[component]
pub fn PasteBackup(#[prop(into)] on_close: Callback<Option<String>>) -> impl IntoView {
    let text = RwSignal::new(String::new());
    view! {
        <Dialog title=t!("transfer-paste") on_close=move || on_close.run(None)>
            <label class="field">
                <span>{t!("transfer-backup")}</span>
                <textarea rows="4" wrap="off" spellcheck="false" autocapitalize="off" bind:value=text />
            </label>
            <Button label=t!("transfer-take") class="primary" on_press=move || on_close.run(Some(text.get_untracked())) />
        </Dialog>
    }
}
