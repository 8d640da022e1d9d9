use leptos::prelude::*;

use super::keys::{self, Shortcut};
use crate::rules::GameKind;
use crate::ui::kit::{Bar, Button, Dialog, LinkButton, When};
use crate::ui::route::Route;
use crate::ui::settings::SettingsForm;

/// A screen that a table fills: the bar with its tools, the menu, and the list of keys.
#[component]
pub fn Frame(
    kind: GameKind,
    shortcuts: &'static [Shortcut],
    /// A small line beside the title, such as the deal number.
    #[prop(optional, into)]
    note: TextProp,
    /// Buttons for the bar.
    #[prop(optional, into)]
    tools: ViewFn,
    children: Children,
) -> impl IntoView {
    let (menu, help) = (RwSignal::new(false), RwSignal::new(false));
    keys::listen(move |key| (key == "?").then(|| help.set(true)).is_some());
    view! {
        <div class="frame">
            <Bar title=kind.title()>
                <p class="bar-note">{move || note.get().to_string()}</p>
                {tools.run()}
                <Button label="Menu" icon="menu" class="quiet icon-only" on_press=move || menu.set(true) />
            </Bar>
            <main class="felt">{children()}</main>
        </div>
        <div class="air" />
        <When is=menu>
            <Dialog title="Menu" on_close=move || menu.set(false)>
                <div class="row">
                    <LinkButton label="Rules" to=Route::Rules(kind) icon="book" />
                    <Button
                        label="Keys"
                        icon="grid"
                        on_press=move || {
                            menu.set(false);
                            help.set(true);
                        }
                    />
                </div>
                <SettingsForm only=kind />
            </Dialog>
        </When>
        <When is=help>
            <Dialog title="Keys" on_close=move || help.set(false)>{keys::list(shortcuts)}</Dialog>
        </When>
    }
}
