use super::saves;
use crate::platform::notify;
use crate::ui::prelude::*;

/// The setting that asks for a notification when a game by link begins to wait.
#[component]
pub fn NotifySwitch() -> impl IntoView {
    let set = |is_on| saves::change_settings(|settings| settings.notify = is_on);
    let on_toggle = move |is_on: bool| {
        set(is_on);
        spawn_local(async move {
            if is_on && notify::ask().await != true {
                set(false);
                toast(&t!("notify-refused"));
            }
        });
    };
    view! {
        <If when=notify::can_notify>
            <Toggle label=t!("notify") is_on=Signal::derive(|| saves::settings().notify) on_toggle />
        </If>
        <p class="soft setting-note">{t!("notify-closed")}</p>
    }
}
