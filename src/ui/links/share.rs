//! One link, ready to go by share sheet, clipboard or camera.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::platform::{dom, share};
use crate::ui::kit::{Button, toast};

/// A denser code than this cannot be read off a phone's screen.
const MAX_QR_CHARS: usize = 1_000;
/// The blank modules that scanners need round a code.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn Share(
    label: &'static str,
    /// From its `#` on.
    link: String,
    /// A sentence about what the link gives away.
    #[prop(optional)]
    note: &'static str,
) -> impl IntoView {
    let url = share::address(&link);
    let (shared, copied, has_sheet) = (url.clone(), url.clone(), share::has_sheet());
    let copy = move || {
        select_field();
        share::copy(&copied, |worked| {
            toast(if worked { "Link copied." } else { "The link is selected: copy it by hand." });
        });
    };
    let mut buttons = Vec::new();
    if has_sheet {
        let on_press = move || share::open_sheet(&shared);
        buttons.push(
            view! { <Button label="Share" icon="link" class="primary" on_press /> }.into_any(),
        );
    }
    let class = if has_sheet { "" } else { "primary" };
    buttons.push(view! { <Button label="Copy" class on_press=copy /> }.into_any());
    let code = qr_svg(&url);
    view! {
        <div class="share">
            <div>
                <label class="field">
                    <span>{label}</span>
                    <input type="text" readonly value=url on:click=|_| select_field() />
                </label>
                <div class="row">{buttons}</div>
                <p class="soft">{note}</p>
            </div>
            <div class="qr" inner_html=code />
        </div>
    }
    .into_any()
}

fn select_field() {
    let field = dom::find("dialog .share input").or_else(|| dom::find(".share input"));
    field.inspect(|field| field.unchecked_ref::<HtmlInputElement>().select());
}

/// Empty for a link that is too long.
fn qr_svg(url: &str) -> String {
    let code =
        (url.len() <= MAX_QR_CHARS).then(|| QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low));
    let Some(Ok(code)) = code else { return String::new() };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    format!(
        r##"<svg role="img" aria-label="QR code of the link" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0H{side}V{side}H0z"/><path d="{path}"/></svg>"##
    )
}
