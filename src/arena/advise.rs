//! `arena advise`: what a bot would play next.

use serde_json::{Value, json};

use super::Error;
use super::input::Input;
use super::level_named;
use crate::bots::stacked::choose;
use crate::players::Level;
use crate::record::{AnyRecord, Reading, Written};
use crate::rules::{Game, stacked};

#[derive(clap::Args)]
pub struct Advise {
    /// easy, normal, expert, yardstick, or a rival such as lotte
    #[arg(long, value_name = "NAME", value_parser = level_named)]
    bot: Level,
    /// Decides the bot's own random choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    pub input: Input,
}

impl Advise {
    pub fn answer(&self, reading: Reading) -> Result<Value, Error> {
        let AnyRecord::Stacked(record) = reading.whole()? else {
            return Err("Advice is for STACKED!, and this record is of Smokestack.".into());
        };
        let game = record.now();
        let seat = game.to_move().ok_or("The game is over, so there is no next move.")?;
        let mv = choose(self.bot, &game.view(seat), self.seed);
        Ok(json!({ "move": stacked::State::write_move(mv) }))
    }
}
