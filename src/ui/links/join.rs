//! Somebody whose device does not have the game takes a seat. Nothing is saved, and no relay asked, until they do.

use crate::platform::clock;
use crate::players::{Player, Post, portraits};
use crate::record::{About, AnyRecord, either};
use crate::rules::Seat;
use crate::session::Mood;
use crate::ui::art::Portrait;
use crate::ui::own_name::{OwnName, named_self};
use crate::ui::prelude::*;
use crate::ui::{launch, net, saves};
use crate::words::{by_link, player_name};

/// Who somebody says that they are.
#[derive(Clone)]
enum Claim {
    Newcomer(Player),
    Seat(Seat),
}

#[component]
pub fn Join(link: AnyRecord) -> impl IntoView {
    let (id, link) = (link.about().id, StoredValue::new(link));
    let has_relay = link.read_value().about().mailbox.is_some();
    let (is_by_hand, claim) = (RwSignal::new(false), RwSignal::new(None::<Claim>));
    // The game as it stands, if its seats leave a doubt.
    let in_doubt = RwSignal::new(None::<AnyRecord>);
    let asks_relay = move || has_relay && !is_by_hand.get_untracked();
    let on_claim = Callback::new(move |made: Claim| {
        if asks_relay() && claim.read_untracked().is_none() {
            net::drive(|client, device| client.look_at(Some(link.get_value()), device));
        }
        claim.set(Some(made));
    });
    let game = memo(move || {
        claim.read().as_ref()?;
        if asks_relay() {
            net::read(|client| client.looked_at(id).cloned())
        } else {
            Some(link.get_value())
        }
    });
    let has_sat = StoredValue::new(false);
    let sit = move |game: AnyRecord, seat: Seat, me: Player| {
        if !std::mem::replace(&mut *has_sat.write_value(), true) {
            let joined = (clock::now() / 1_000) as u32;
            let post = Post { joined, is_by_hand: is_by_hand.get_untracked(), ..Post::default() };
            sit_down(game, seat, &Player { post, ..me });
        }
    };
    effect(move || {
        let (Some(game), Some(claim)) = (game.get(), claim.get()) else { return };
        match claim {
            Claim::Seat(seat) => sit(game, seat, launch::me()),
            Claim::Newcomer(me) => match game.about().seat_for(&me.name, game.to_move()) {
                Some(seat) => sit(game, seat, me),
                None => in_doubt.set(Some(game)),
            },
        }
    });
    on_cleanup(|| net::drive(|client, device| client.look_at(None, device)));
    let in_doubt = memo(move || in_doubt.get());
    let invitation = move || {
        let is_busy = Signal::derive(move || claim.read().is_some());
        view! { <Invitation link=link.get_value() is_by_hand is_busy on_claim /> }
    };
    view! {
        <Page title=link.read_value().kind().title() class="by-link">
            <IfSome some=in_doubt fallback=invitation let:game><WhichSeat game on_claim /></IfSome>
        </Page>
    }
}

fn sit_down(mut game: AnyRecord, seat: Seat, me: &Player) {
    let about = game.about_mut();
    about.join(seat, me);
    about.copy |= launch::handover().read_value().copy == about.id;
    spawn_local(async move {
        let id = game.about().id;
        // Another tab may have joined since this screen was drawn.
        if !saves::load(id).await.is_ok_and(|saved| saved.about().own_seat.is_some()) {
            either!(&game, game => saves::begin_stretch(game));
        }
        Route::Game(id).replace();
    });
}

fn i_am(
    about: &About,
    seat: Seat,
    class: &'static str,
    on_claim: Callback<Claim>,
) -> impl IntoView + use<> {
    let label = t!("i-am", name = player_name(&about.players[seat].name));
    view! { <Button label class on_press=move || on_claim.run(Claim::Seat(seat)) /> }
}

#[component]
fn Invitation(
    link: AnyRecord,
    is_by_hand: RwSignal<bool>,
    is_busy: Signal<bool>,
    on_claim: Callback<Claim>,
) -> impl IntoView {
    let (about, setup) = (link.about(), link.setup());
    let (sender, has_room) = (about.owner(), about.free_seat(0).is_some());
    let mut taken = about.people();
    taken.retain(|&seat| !about.players[seat].is_free());
    // The likely readers are offered first, and the rest are folded away.
    let is_likely =
        |&seat: &Seat| seat != sender && (!has_room || about.players[seat].seen.is_none());
    let (likely, unlikely): (Vec<_>, Vec<_>) = taken.into_iter().partition(is_likely);
    let class =
        |seat| if !has_room && link.to_move().is_none_or(|it| it == seat) { "primary" } else { "" };
    let buttons = |seats: Vec<Seat>| {
        Vec::from_iter(seats.into_iter().map(|seat| i_am(about, seat, class(seat), on_claim)))
    };
    let (likely, unlikely) = (buttons(likely), buttons(unlikely));
    let join = move || {
        if let Some(me) = named_self().filter(|_| has_room) {
            on_claim.run(Claim::Newcomer(me));
        }
    };
    let heading = t!(
        "link-asks",
        name = player_name(&about.players[sender].name),
        game = by_link::game_name(setup)
    );
    let (face, has_relay) = (portraits(&about.players)[sender], about.mailbox.is_some());
    view! {
        <Form class="panel" on_submit=join>
            <div class="asks"><Portrait number=face mood=Mood::Glad /><h2>{heading}</h2></div>
            <p>{by_link::how_it_is_won(setup)} " " <a href=Route::RulesOf(setup).href()>{t!("link-rules")}</a></p>
            {has_room.then(|| view! { <OwnName is_guest=true /> <Button label=t!("join") icon="live" class="primary" off=is_busy on_press=join /> })}
            {likely}
            <p class="soft" role="status" prop:textContent=move || match has_relay && !is_by_hand.get() {
                _ if is_busy.get() => t!("link-looking"),
                true => t!("link-through-relay"),
                false => t!("link-by-hand"),
            } />
            {has_relay.then(|| view! { <Toggle label=t!("link-do-without") is_on=is_by_hand on_toggle=move |is_on| is_by_hand.set(is_on) /> })}
            <details><summary>{t!("link-somebody-else")}</summary><div class="row">{unlikely}</div></details>
        </Form>
    }
}

#[component]
fn WhichSeat(game: AnyRecord, on_claim: Callback<Claim>) -> impl IntoView {
    let about = game.about();
    let taken = about.people().into_iter().filter(|&seat| !about.players[seat].is_free());
    let taken = taken.map(|seat| i_am(about, seat, "", on_claim)).collect_view();
    let free = about.free_seat(game.to_move().unwrap_or(0)).map(|seat| {
        view! { <Button label=t!("link-take-free-seat") on_press=move || on_claim.run(Claim::Seat(seat)) /> }
    });
    let text = if free.is_some() { t!("link-name-taken") } else { t!("link-seats-taken") };
    view! { <div class="panel"><h2>{t!("link-which-seat")}</h2><p role="alert">{text}</p>{taken}{free}</div> }
}
