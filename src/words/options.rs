//! The options form, presets and rules in words. A preset's messages are found by its id, and an option's by its key.

use super::language::has_message;
use super::{display, list, rank_name, t};
use crate::rules::{BySeat, Declared, Setup, Values};
use crate::session::new_game::{FormFault, Way};

display!(Way, |way| match way {
    Way::Bots => t!("options-way-bots"),
    Way::PassTheDevice => t!("options-way-pass"),
    Way::Links => t!("options-way-links"),
    Way::Tabletop => t!("options-way-tabletop"),
});

pub fn way_note(way: Way) -> String {
    match way {
        Way::Bots => t!("options-way-bots-note"),
        Way::PassTheDevice => t!("options-way-pass-note"),
        Way::Links => t!("options-way-links-note"),
        Way::Tabletop => t!("options-way-tabletop-note"),
    }
}

display!(FormFault, |fault| match fault {
    FormFault::NoPerson => t!("options-no-person"),
    FormFault::SameName => t!("options-same-name"),
    FormFault::TabletopFull => t!("options-tabletop-full"),
    FormFault::Rules(cause) => cause.to_string(),
    FormFault::DealNumber => t!("options-bad-deal"),
});

display!(Setup, |setup| {
    let rules = match setup.preset() {
        Some(id) => t!(&format!("preset-{id}-game")),
        None => t!("setup-custom", game = setup.kind().title(), changes = rule_changes(*setup)),
    };
    if *setup == setup.with_turns(false) { rules } else { t!("setup-in-turns", setup = rules) }
});

/// "a draw of 2, the 7 to win and 4 discards in reach".
pub fn rule_changes(setup: Setup) -> String {
    let phrases = |(option, value): (Declared, u64)| {
        let id = format!("option-{}-change", option.key);
        if option.values != Values::BySeat {
            return vec![with_value(&id, value)];
        }
        let numbers = (1..).zip(BySeat(value).to_list()).filter(|&(_, value)| value > 0);
        numbers.map(|(player, value)| t!(&id, player = player, value = value)).collect()
    };
    list(setup.with_turns(false).changes().flat_map(phrases))
}

pub fn preset_name(id: &str) -> String {
    t!(&format!("preset-{id}"))
}

pub fn preset_length(id: &str) -> String {
    t!(&format!("preset-{id}-length"))
}

/// What sets the preset apart.
pub fn preset_note(id: &str, preset: Setup) -> String {
    t!(&format!("preset-{id}-note"), changes = rule_changes(preset))
}

pub fn option_label(option: Declared) -> String {
    t!(&format!("option-{}", option.key))
}

pub fn option_value(option: Declared, value: u64) -> String {
    let id = format!("option-{}-value", option.key);
    if has_message(&id) { with_value(&id, value) } else { value.to_string() }
}

fn with_value(id: &str, value: u64) -> String {
    let rank = rank_name(value.try_into().unwrap_or_default());
    t!(id, value = value, rank = rank, seconds = value as f64 / 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Shuffler;
    use crate::rules::GameKind::{self, Smokestack, Stacked};

    #[test]
    fn rules_are_named_by_their_preset_or_their_changes() {
        for (game, text, name) in [
            (Stacked, "brisk", "STACKED! at the Brisk pace"),
            (
                Stacked,
                "goal-12-reach-200",
                "STACKED!, with the queen to win and every discard in reach",
            ),
            (Smokestack, "jokers-1", "Smokestack, with jokers"),
            (Smokestack, "sweep_rest_ms-5000", "Smokestack, with a sweep rest of 5 s"),
            (Smokestack, "head_start-48", "Smokestack, with a head start of 3 for player 2"),
            (Smokestack, "turns-1", "Smokestack, taking turns"),
        ] {
            assert_eq!(Setup::from_text(game, text).unwrap().to_string(), name);
        }
    }

    #[test]
    fn every_preset_and_option_has_its_words() {
        let mut dice = Shuffler::new(1);
        for game in GameKind::ALL {
            let mut texts: Vec<_> = Setup::declared(game).into_iter().map(option_label).collect();
            texts.extend((0..50).map(|_| Setup::random(game, 2, &mut dice).to_string()));
            for (id, preset) in Setup::presets(game) {
                texts.extend([
                    preset_name(id),
                    preset_length(id),
                    preset_note(id, preset),
                    preset.to_string(),
                ]);
            }
            // A missing message comes back as its id.
            assert_eq!(
                texts.iter().find(|text| text.contains("option-") || text.contains("preset-")),
                None
            );
        }
    }
}
