//! Sharing a game as a turn link, a challenge or a record.

use leptos::prelude::*;

use super::{Share, challenge, turn};
use crate::platform::files;
use crate::players::tidy_name;
use crate::record::{AnyRecord, Mode, either};
use crate::ui::kit::{Button, Choice, Dialog, TextField, When};
use crate::ui::saves;

/// Some chat apps refuse a longer message.
const MAX_CHAT_CHARS: usize = 4_000;

/// A button that opens [`share_dialog`].
pub fn share_button(record: AnyRecord) -> AnyView {
    let (label, class) = match record.about() {
        about if about.mode == Mode::Link => ("Send the result", "primary"),
        _ if challenge::result_of(&record, "").is_some() => ("Challenge a friend", ""),
        _ => ("Share game", ""),
    };
    let is_open = RwSignal::new(false);
    view! {
        <Button label icon="link" class on_press=move || is_open.set(true) />
        <When is=is_open>{share_dialog(record.clone(), false, Callback::new(move |()| is_open.set(false)))}</When>
    }
    .into_any()
}

/// Offers the links that suit the game: its turn link or a challenge, and its record.
pub fn share_dialog(record: AnyRecord, replay_first: bool, on_close: Callback<()>) -> AnyView {
    let (is_by_link, solo) = (record.about().mode == Mode::Link, record.about().solo());
    // The name that a solo game gives an unnamed player means nothing to a friend.
    let known =
        solo.map(|seat| record.about().players[seat].name.clone()).filter(|name| name != "You");
    let options: &[&str] = match challenge::result_of(&record, "") {
        _ if is_by_link => &["Result", "Replay"],
        Some(_) => &["Challenge", "Replay"],
        None => &["Replay"],
    };
    let first = if replay_first { options.len() - 1 } else { 0 };
    let (chosen, name) =
        (RwSignal::new(first), RwSignal::new(known.unwrap_or(saves::settings_now().name)));
    let panel = move || {
        let name = Some(tidy_name(&name.read())).filter(|name| !name.is_empty());
        let name = name.as_deref().unwrap_or("A friend");
        match challenge::result_of(&record, name) {
            _ if chosen.get() == options.len() - 1 => share_record(record.clone(), name),
            Some(result) if !is_by_link => {
                let link = either!(&record, record => record.challenge_link(result));
                let note = "Your friend gets this deal and these bots, with your result to beat.";
                view! { <Share label="Challenge link" link note /> }.into_any()
            }
            _ => turn::share(&record),
        }
    };
    let mut parts = Vec::new();
    if options.len() > 1 {
        let on_choose = move |index| chosen.set(index);
        parts.push(view! { <Choice legend="What to share" options={options.iter().map(|label| label.to_string()).collect()} chosen on_choose /> }.into_any());
    }
    if solo.is_some() {
        parts.push(view! { <TextField label="Your name" value=name /> }.into_any());
    }
    view! { <Dialog title="Share" on_close>{parts} <div class="share-game">{move || panel()}</div></Dialog> }.into_any()
}

fn share_record(mut record: AnyRecord, name: &str) -> AnyView {
    if let Some(seat) = record.about().solo() {
        record.about_mut().players[seat].name = name.to_owned();
    }
    let link = record.to_link();
    if link.len() <= MAX_CHAT_CHARS {
        return view! { <Share label="Record link" link note="The link shows every move and every hand." /> }.into_any();
    }
    let download = move || {
        files::download(&format!("{}.json", record.kind().id()), &record.to_json().to_string())
    };
    view! {
        <Share label="Record link" link note="This link is too long for some chat apps. A file holds the same game." />
        <Button label="Save as a file" on_press=download />
    }
    .into_any()
}
