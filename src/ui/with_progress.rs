//! The player's results on a screen, or the reason why they cannot be read.

use super::saves;
use crate::progress::Progress;
use crate::ui::prelude::*;

/// Its children are made again whenever a signal that they read changes.
#[component]
pub fn WithProgress<V: IntoView + 'static>(
    children: impl Fn(&Progress) -> V + Send + 'static,
) -> impl IntoView {
    let progress = saves::progress();
    let fault = memo(move || Some(progress.read().as_ref()?.as_ref().err()?.to_string()));
    view! {
    <IfSome some=fault let:fault><p class="notice" role="alert">{fault}</p></IfSome>
    {move || Some(children(progress.read().as_ref()?.as_ref().ok()?))}
    }
}
