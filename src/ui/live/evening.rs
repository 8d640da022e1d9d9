//! The evening's points, and its podium.

use super::leave::Leave;
use super::reactions::Reactions;
use super::silence::TableStatus;
use crate::net::live::{Host, Room};
use crate::platform::share;
use crate::session::Mood;
use crate::ui::art::{Icon, Portrait};
use crate::ui::net::live;
use crate::ui::prelude::*;
use crate::ui::share::ShareText;
use crate::words::{commas, player_name};

/// The podium has room for so many.
const CHIMNEYS: usize = 5;

/// The running score, tracked.
pub fn points_so_far() -> Option<String> {
    let room = live::room().filter(|room| room.games > 0)?;
    let score = |(seat, _): (usize, usize)| {
        t!(
            "live-score",
            name = player_name(&room.members[seat].name),
            points = room.members[seat].points
        )
    };
    Some(t!("evening-points", scores = commas(room.podium().into_iter().map(score))))
}

#[component]
pub fn EndEvening() -> impl IntoView {
    view! {
        <If when=|| live::room().is_some_and(|room| room.games > 0)>
            <Button label=t!("evening-end") icon="crown" on_press=|| live::decide(Host::end_evening) />
        </If>
    }
}

fn lines(room: &Room) -> Vec<String> {
    let line = |(seat, place): (usize, usize)| {
        let member = &room.members[seat];
        t!(
            "evening-place",
            place = place,
            name = player_name(&member.name),
            points = member.points,
            wins = member.wins
        )
    };
    room.podium().into_iter().map(line).collect()
}

#[component]
pub fn Podium() -> impl IntoView {
    let room = untrack(live::room)?;
    let (podium, faces, lines) = (room.podium(), room.portraits(), lines(&room));
    let tallest = room.members.iter().map(|member| member.points).max().unwrap_or(1).max(1);
    let chimney = |(&(seat, place), index): (&(usize, usize), i32)| {
        let (order, points) =
            (if index % 2 == 0 { index } else { -index }, room.members[seat].points);
        view! {
            <div style=format!("order:{order};--points:{points}")>
                {(place == 1).then(|| view! { <Icon name="crown" /> })}
                <Portrait number=faces[seat] mood=if place == 1 { Mood::Glad } else { Mood::Calm } />
                <span class="brickwork"><b>{points}</b></span>
            </div>
        }
    };
    let chimneys = podium.iter().take(CHIMNEYS).zip(0..).map(chimney).collect_view();
    let heading = t!("evening-over", games = room.games);
    let text = [vec![heading.clone()], lines.clone(), vec![share::address("")]].concat().join("\n");
    Some(view! {
        <Page title=t!("live-title") class="evening">
            <section class="panel">
                <h2>{heading}</h2>
                <div class="podium" aria-hidden="true"><div class="chimneys" style:--tallest=tallest.to_string()>{chimneys}</div></div>
                <ol aria-label=t!("result-places")>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ol>
                <div class="row">
                    <ShareText label=t!("evening-share") title=t!("evening-share") icon="crown" text />
                    {live::is_host().then(|| view! { <Button label=t!("evening-again") on_press=|| live::decide(Host::begin_evening) /> })}
                </div>
                <TableStatus />
                <Reactions />
            </section>
            <Leave />
        </Page>
    })
}
