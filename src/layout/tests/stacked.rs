use super::{Need, SLACK, check_all, faults, size};
use crate::layout::stacked::{Layout, Part, lay_out};
use crate::layout::{Id, Moment, Recent};
use crate::record::Record;
use crate::rules::stacked::State;
use crate::session::Activity;
use crate::session::stacked::{Input, Table};
use crate::session::tests::stacked_table::position;
use crate::session::tests::{Driven, begin, seated};

fn need(part: &Part) -> Need {
    match part {
        Part::Face { .. }
        | Part::Name { .. }
        | Part::LastTurn(..)
        | Part::Next(_)
        | Part::Tip(_) => Need::Sight,
        Part::Length(..)
        | Part::BlockedTop(_)
        | Part::Frees(_)
        | Part::Prompt { .. }
        | Part::OpenName(_) => Need::Sight,
        Part::Pile { .. }
        | Part::Log
        | Part::Pin { .. }
        | Part::FastForward { .. }
        | Part::Draw { .. } => Need::Thumb,
        Part::Play(_) | Part::Block(..) | Part::Discard { .. } => Need::Thumb,
        Part::Held(_) | Part::Take(_) => Need::Strip,
        _ => Need::Nothing,
    }
}

/// Each blocked stack's bar ends where its top card would lie on the rail, and each discard that may be taken is there.
fn untruths(layout: &Layout, table: &Table) -> Vec<String> {
    let mut faults = Vec::new();
    for (seat, lane) in table.lanes.iter().enumerate() {
        let rail = layout.piece(Id("rail", seat, 0)).unwrap().place;
        for stack in lane.stacks.iter().map(|it| it.stack).filter(|it| it.blocked) {
            let bar = layout.piece(Id("length", seat, stack.top.suit() as usize)).unwrap().place;
            let length =
                rail.w * f32::from(stack.height()) / f32::from(table.view.board.options.goal);
            if (bar.x - rail.x).abs() + (bar.w - length).abs() > SLACK
                || bar.y < rail.bottom() - SLACK
            {
                faults.push("a blocked stack is not to scale under the rail".into());
            }
        }
    }
    let takes = Vec::from_iter(layout.pieces.iter().filter(|it| matches!(it.part, Part::Take(_))));
    let wanted = table.within_reach.iter().filter(|it| it.1).map(|it| Part::Take(it.0));
    if !takes.iter().map(|it| it.part.clone()).eq(wanted)
        || !takes.is_sorted_by_key(|it| it.place.x)
    {
        faults.push("the takes are not all there in order".into());
    }
    let count =
        |is_it: fn(&Part) -> bool| layout.pieces.iter().filter(|it| is_it(&it.part)).count();
    let hand = table.hand.as_ref();
    if count(|it| matches!(it, Part::Block(..))) != hand.map_or(0, |hand| hand.other_blocks.len()) {
        faults.push("a block has no button".into());
    }
    faults
}

#[test]
fn nothing_is_cut_covered_or_too_small_and_the_race_is_to_scale() {
    check_all::<State>(4, |moment, size| {
        let layout = lay_out(moment, size);
        [faults(&layout, size, need), untruths(&layout, &moment.screen.table)].concat()
    });
}

fn laid_out(hand: &str, stacks: &[&str], width: u16, height: u16) -> Layout {
    let mut session = begin(Record::new(position(hand, stacks, ""), seated(1, stacks.len() - 1)));
    session.touch(Input::Draw);
    let moment = Moment { screen: &session.screen(), recent: &Recent::default(), is_replay: false };
    let layout = lay_out(&moment, size(width, height));
    assert_eq!(faults(&layout, size(width, height), need), Vec::<String>::new());
    layout
}

#[test]
fn a_build_and_three_blocks_each_have_a_button_on_the_smallest_phone() {
    let layout = laid_out("AS 4H 3D 2C 9D", &["", "3H", "2D", "AC"], 320, 410);
    let actions = layout.pieces.iter().filter(|it| it.group == Some(Id::only("actions")));
    assert_eq!(
        Vec::from_iter(actions.map(|it| it.id.0)),
        ["play", "block", "block", "block", "discard-button"]
    );
}

#[test]
fn eleven_blocked_stacks_can_be_read_on_a_phone() {
    let stacks = ["5S! 9H! 2D! AC!", "9S! 3H! 9D! 7C", "7H! 4D! 9C!", "2S!"];
    for (width, height, least) in [(320, 410, 9.0), (375, 509, 11.0), (750, 298, 11.0)] {
        let layout = laid_out("KH KH KH JH JC", &stacks, width, height);
        let tops = Vec::from_iter(
            layout.pieces.iter().filter(|it| matches!(it.part, Part::BlockedTop(_))),
        );
        assert_eq!(tops.len(), 11);
        assert!(tops.iter().all(|it| it.font >= Some(least)), "{tops:?}");
    }
}
