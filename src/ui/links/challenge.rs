//! Taking up a friend's challenge.

use super::sheet::Sheet;
use crate::record::Record;
use crate::store::Error;
use crate::ui::prelude::*;
use crate::ui::table::GameUi;
use crate::ui::{launch, saves};
use crate::words::{game, sentences};

#[component]
pub fn ChallengeArrives<G: GameUi>(link: Record<G>) -> impl IntoView {
    let to_beat = link.about.challenge.as_ref().map(game::challenge::<G>);
    let terms = sentences(
        to_beat
            .into_iter()
            .chain([t!("challenge-terms")])
            .chain(link.about.speed.map(|_| t!("challenge-fixed-speed"))),
    );
    let record = StoredValue::new(link.accept_challenge(launch::me()));
    let id = record.read_value().about.id;
    let saved = saves::keep_reading(move || saves::load(id));
    let is_taken = memo(move || match saved.read().as_ref()? {
        Ok(_) => Some(Ok(true)),
        Err(Error::Missing) => Some(Ok(false)),
        Err(cause) => Some(Err(cause.to_string())),
    });
    view! {
        <Sheet kind=G::KIND heading=t!("challenge-title")>
            <p>{terms}</p>
            <IfSome some=memo(move || is_taken.get()?.err()) let:fault><p class="notice" role="alert">{fault}</p></IfSome>
            <If when=move || is_taken.get() == Some(Ok(false))>
                <Button label=t!("challenge-accept") icon="play" class="primary" on_press=move || launch::start_new(record.get_value()).replace() />
            </If>
            <If when=move || is_taken.get() == Some(Ok(true))>
                <p>{t!("challenge-taken")}</p>
                <LinkButton label=t!("challenge-open") to=Route::Game(id) class="primary" />
            </If>
        </Sheet>
    }
}
