use crate::platform::dom;
use crate::ui::net::live;
use crate::ui::prelude::*;

/// For other screens: says that the friends are playing, and leads back to them.
#[component]
pub fn LiveBanner() -> impl IntoView {
    let way_back = memo(|| {
        live::route().filter(|_| live::read(|it| Some(it.guest.is_playing())) == Some(true))
    });
    view! {
        <IfSome some=way_back let:to>
            {dom::mark_body("has-banner")}
            <aside class="top-notice" aria-label=t!("live-title")>
                <div class="notice"><p>{t!("live-going-on")}</p><LinkButton label=t!("live-to-table") to /></div>
            </aside>
        </IfSome>
    }
}
