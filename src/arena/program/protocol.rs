//! The lines that a program reads and writes.

use std::fmt::Display;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

use crate::api::{Error, Move, Stack, View};
use crate::record::notation::quoted;

/// A list as a record writes it: one string, with spaces between.
struct Words<'a, T>(&'a [T]);

impl<T: Display> Serialize for Words<'_, T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(&std::fmt::from_fn(|text| {
            self.0
                .iter()
                .enumerate()
                .try_for_each(|(at, word)| write!(text, "{}{word}", if at == 0 { "" } else { " " }))
        }))
    }
}

/// One line, with its end.
pub fn question(view: &View, is_new_game: bool) -> String {
    let stack = |it: &Stack| format!("{}{}", it.top, if it.blocked { "!" } else { "" });
    let stacks =
        view.stacks.iter().map(|stacks| Vec::from_iter(stacks.iter().map(stack)).join(" "));
    let mut table = json!({
        "hand": Words(&view.hand),
        "hand_sizes": view.hand_sizes,
        "deck_size": view.deck_size,
        "scores": view.scores,
    });
    let own = match view.rules.game() {
        "stacked" => json!({
            "stacks": Vec::from_iter(stacks),
            "discard": Words(&view.discard),
            "out": Words(&view.out),
        }),
        _ => json!({
            "square": Words(&view.square),
            "pile": Words(&view.pile),
            "won": Vec::from_iter(view.won.iter().map(|sets| Words(sets))),
            "time_ms": view.time_ms,
        }),
    };
    for (name, value) in own.as_object().into_iter().flatten() {
        table[name] = value.clone();
    }
    let event = |(seat, mv): &(usize, Move)| json!({ "seat": seat, "move": mv.to_string() });
    let question = json!({
        "game": view.rules.game(),
        "rules": serde_json::from_str::<Value>(&view.rules.to_json()).unwrap_or_default(),
        "seat": view.seat,
        "new_game": is_new_game,
        "view": table,
        "events": Vec::from_iter(view.events.iter().map(event)),
        "legal": Vec::from_iter(view.legal.iter().map(Move::to_string)),
    });
    question.to_string() + "\n"
}

pub fn read_answer(line: &str) -> Result<Move, Error> {
    #[derive(Deserialize)]
    struct Answer {
        r#move: String,
    }
    let line = line.trim_start_matches('\u{feff}').trim();
    let unreadable =
        |_| Error::new(format!(r#"Its answer {} is not like {{"move": "draw"}}."#, quoted(line)));
    serde_json::from_str::<Answer>(line)
        .map(|answer| answer.r#move.as_str().into())
        .map_err(unreadable)
}
