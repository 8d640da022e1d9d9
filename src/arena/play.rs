//! `arena play`: many games among bots, on all cores.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::Error;
use super::table::{Table, progress_bar};
use crate::api;

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    table: Table,
    /// Write every game to this file, one record per line
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
}

impl Play {
    pub fn report(&self) -> Result<String, Error> {
        let contest = self.table.contest(&self.table.bots)?;
        let unwritable = |cause: io::Error| {
            api::Error::new(format!(
                "{} cannot be written: {cause}.",
                self.records.clone().unwrap_or_default().display()
            ))
        };
        let mut file = self
            .records
            .as_ref()
            .map(File::create)
            .transpose()
            .map_err(unwritable)?
            .map(BufWriter::new);
        let progress = progress_bar(self.table.games.into());
        let report = contest.run_each(self.table.games, |game| {
            progress.inc(1);
            file.as_mut()
                .map_or(Ok(()), |file| writeln!(file, "{}", game.to_record()))
                .map_err(unwritable)
        })?;
        file.as_mut().map_or(Ok(()), Write::flush).map_err(unwritable)?;
        Ok(if self.table.json { report.to_json() } else { report.to_string() })
    }
}
