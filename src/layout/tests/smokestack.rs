use super::{Need, check_all, faults};
use crate::layout::smokestack::{Part, lay_out};
use crate::layout::{Moment, Recent};
use crate::rules::smokestack::State;

/// On the smallest screens, cards and a tabletop's buttons may shrink to a strip.
fn need(part: &Part, is_roomy: bool, is_tabletop: bool) -> Need {
    match part {
        Part::Face { .. }
        | Part::Name(_)
        | Part::Chimney { .. }
        | Part::Fuse(_)
        | Part::DeckCount(_) => Need::Sight,
        Part::Advice { .. } | Part::Tip(_) | Part::Outcome(_) => Need::Sight,
        // Round a tabletop it takes the advice's place.
        Part::Shout { .. } if !is_tabletop => Need::Sight,
        Part::Card(..) if !is_roomy => Need::Strip,
        Part::Call { .. } | Part::Sort { .. } | Part::Claim { .. } if is_tabletop && !is_roomy => {
            Need::Strip
        }
        Part::Card(..) | Part::Call { .. } | Part::Sort { .. } | Part::Claim { .. } => Need::Thumb,
        _ => Need::Nothing,
    }
}

#[test]
fn nothing_is_cut_covered_or_too_small() {
    check_all::<State>(4, |moment, size| {
        let is_roomy = size.width >= 360.0 && size.height >= 596.0;
        faults(&lay_out(moment, size), size, |part| {
            need(part, is_roomy, moment.screen.table.is_tabletop)
        })
    });
}

#[test]
fn no_shout_or_tip_moves_a_card_or_hides_the_points() {
    check_all::<State>(4, |moment, size| {
        let quiet = lay_out(&Moment { recent: &Recent::default(), ..*moment }, size);
        let layout = lay_out(moment, size);
        let mut faults = Vec::new();
        if !layout.pictures.iter().map(|it| it.place).eq(quiet.pictures.iter().map(|it| it.place)) {
            faults.push("a card has moved".into());
        }
        let chimneys = Vec::from_iter(
            layout.pieces.iter().filter(|it| matches!(it.part, Part::Chimney { .. })),
        );
        for said in
            layout.pieces.iter().filter(|it| matches!(it.part, Part::Shout { .. } | Part::Sign(_)))
        {
            if chimneys.iter().any(|it| super::overlaps(it.place, said.place)) {
                faults.push(format!("{} hides the points", said.id.0));
            }
        }
        faults
    });
}
