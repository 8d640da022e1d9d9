use crate::rules::GameKind;
use crate::ui::art::CardBack;
use crate::ui::prelude::*;

/// The page that link screens share: a panel with a heading and three cards face down.
#[component]
pub fn Sheet(kind: GameKind, heading: String, children: Children) -> impl IntoView {
    view! {
        <Page title=kind.title() class="by-link">
            <div class="panel">
                <div class="by-link-head"><h2>{heading}</h2><div><CardBack /><CardBack /><CardBack /></div></div>
                {children()}
            </div>

        </Page>
    }
}
