use leptos::prelude::*;

use super::{Controls, director, hand, news, piles, race, shortcuts, tracker};
use crate::rules::GameKind;
use crate::ui::kit::When;
use crate::ui::stage::Frame;
use crate::ui::stage::keys::Shortcut;

/// The table as one seat sees it. It draws `controls.sitting`, and knows nothing of where its moves go.
#[component]
pub fn StackedTable(
    controls: Controls,
    /// A small line beside the title.
    #[prop(optional, into)]
    note: TextProp,
    /// More buttons for the bar.
    #[prop(optional, into)]
    tools: ViewFn,
    /// While this holds, the children stand where the hand and its buttons would, and no move can be made.
    #[prop(into)]
    covered: Signal<bool>,
    /// What `?` lists.
    #[prop(default = shortcuts::ALL)]
    shortcuts: &'static [Shortcut],
    children: ChildrenFn,
) -> impl IntoView {
    director::direct(controls, covered);
    let is_open = Signal::derive(move || !covered.get());
    let tools = move || view! { {tools.run()} <When is=is_open>{tracker::tool(controls)}</When> };
    view! {
        <Frame kind=GameKind::Stacked shortcuts note tools>
            <div class="stacked" class:racing=move || controls.is_racing()>
                {race::race(controls, covered)}
                {piles::piles(controls, covered)}
                {news::news(controls.sitting)}
                <div class="stacked-seat">
                    <When is=is_open>{hand::seat(controls)}</When>
                    <When is=covered>{children()}</When>
                </div>
            </div>
        </Frame>
    }
}
