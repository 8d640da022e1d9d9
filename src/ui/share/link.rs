//! One link, ready to go by share sheet, clipboard or camera.

use leptos::html;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::platform::share;
use crate::ui::prelude::*;

/// A denser code than this cannot be read off a phone's screen.
const MAX_QR_CHARS: usize = 1_000;
/// The blank modules that scanners need round a code.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn Share(
    label: String,
    /// From its `#` on.
    #[prop(into)]
    link: Signal<String>,
    /// A sentence about what the link gives away.
    #[prop(optional, into)]
    note: Signal<String>,
    /// What the share sheet says before the link.
    #[prop(optional, into)]
    message: Signal<String>,
) -> impl IntoView {
    let (url, field) = (memo(move || share::address(&link.read())), NodeRef::<html::Input>::new());
    let select = move || {
        if let Some(field) = field.get_untracked() {
            field.select();
        }
    };
    let copy = move || {
        select();
        share::copy(&url.read_untracked(), |worked| {
            toast(&if worked { t!("share-copied") } else { t!("share-copy-by-hand") })
        });
    };
    let send = move || {
        share::open_sheet(format!("{} {}", message.get_untracked(), url.get_untracked()).trim())
    };
    let has_sheet = share::has_sheet();
    view! {
        <div class="share">
            <div>
                <label class="field">
                    <span>{label}</span>
                    <input node_ref=field type="text" readonly prop:value=url on:click=move |_| select() />
                </label>
                <div class="row">
                    {has_sheet.then(|| view! { <Button label=t!("share") icon="link" class="primary" on_press=send /> })}
                    <Button label=t!("share-copy") class=if has_sheet { "" } else { "primary" } on_press=copy />
                </div>
                <p class="soft" prop:textContent=note />
            </div>
            <div class="qr">{move || view! { <Qr url=url.get() /> }}</div>
        </div>
    }
}

/// Nothing, for a link that is too long.
#[component]
pub fn Qr(url: String) -> impl IntoView {
    let code = (url.len() <= MAX_QR_CHARS)
        .then(|| QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low))?
        .ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String =
        dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! {
        <svg role="img" aria-label=t!("share-qr") viewBox=format!("0 0 {side} {side}") shape-rendering="crispEdges">
            <rect fill="#fff" width=side height=side />
            <path d=path />
        </svg>
    })
}
