//! A button that shows a text to pass on.

use leptos::html::Textarea;

use crate::platform::share;
use crate::ui::prelude::*;

#[component]
pub fn ShareText(
    label: String,
    title: String,
    text: String,
    icon: &'static str,
    #[prop(optional)] note: String,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let (is_open, text, field) =
        (RwSignal::new(false), StoredValue::new(text), NodeRef::<Textarea>::new());
    let status = RwSignal::new(String::new());
    let open = move || {
        status.set(note.clone());
        is_open.set(true);
    };
    let copy = move || {
        if let Some(field) = field.get_untracked() {
            field.select();
        }
        share::copy(&text.read_value(), move |worked| {
            status.try_set(if worked { t!("daily-copied") } else { t!("daily-copy-by-hand") });
        });
    };
    view! {
        <Button label icon class on_press=open />
        <Popup is_open title>
            <textarea class="daily-text" node_ref=field aria-label=t!("daily-share-label") rows="6" readonly prop:value=text.get_value() />
            <div class="row">
                <If when=share::has_sheet>
                    <Button label=t!("daily-share") on_press=move || share::open_sheet(&text.read_value()) />
                </If>
                <Button label=t!("daily-copy") class="primary" on_press=copy />
            </div>
            <p class="soft" role="status" prop:textContent=status />
        </Popup>
    }
}
