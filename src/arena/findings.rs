//! `arena findings`: the playtest of the presets, as data for the page and as Markdown for the docs.

use std::fs;
use std::path::PathBuf;

use rayon::prelude::*;

use super::Error;
use super::table::progress_bar;
use crate::lab::{self, Batch, Side};
use crate::players::Level;
use crate::rules::{GameKind, Setup};
use crate::words::findings::{Section, sections};
use crate::words::lab as words;

const BAR_WIDTH: f64 = 20.0;

#[derive(clap::Args)]
pub struct Findings {
    /// How many games to play under each set of rules, up to 1 million
    #[arg(long, value_name = "N", default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Where to write the figures, as JSON
    #[arg(long, value_name = "FILE", default_value = "public/lab/findings.json")]
    figures: PathBuf,
    /// Where to write the page, as Markdown
    #[arg(long, value_name = "FILE", default_value = "docs/how-it-turned-out.md")]
    page: PathBuf,
}

impl Findings {
    pub fn write(&self) -> Result<(), Error> {
        let findings = play(self.games);
        let files = [
            (&self.figures, serde_json::to_string(&findings)? + "\n"),
            (&self.page, markdown(&findings)),
        ];
        for (path, text) in files {
            fs::write(path, text)
                .map_err(|cause| format!("{} cannot be written: {cause}.", path.display()))?;
        }
        Ok(())
    }
}

/// Every preset for four, but the one that is made for two; and those of STACKED! for two as well.
fn play(games: u32) -> lab::Findings {
    let presets = |kind| Setup::presets(kind).into_iter();
    let for_four =
        GameKind::ALL.into_iter().flat_map(presets).filter(|it| it.0 != "duel").map(|it| (it.1, 4));
    let tables = for_four.chain(presets(GameKind::Stacked).map(|it| (it.1, 2)));
    let mut sides = Vec::from_iter(
        tables.map(|(setup, seats)| Side::new(setup, vec![Some(Level::Normal); seats], 0)),
    );
    let batches = Side::batches(&sides, games);
    let progress = progress_bar(batches.iter().map(|batch| batch.games.len() as u64).sum());
    for batches in batches.chunks(64) {
        for (batch, samples) in
            batches.iter().zip(Vec::from_par_iter(batches.par_iter().map(Batch::play)))
        {
            progress.inc(samples.len() as u64);
            sides[batch.side].add(batch, samples);
        }
    }
    let summed = |side: &Side| (side.series.setup, side.series.bots.len(), side.figures());
    lab::Findings { games, sides: sides.iter().map(summed).collect() }
}

fn markdown(findings: &lab::Findings) -> String {
    let mut page =
        String::from("<!-- `arena findings` writes this file, from locales/en/findings.ftl. -->\n");
    for (index, Section { heading, paragraphs, charts }) in
        sections(findings).into_iter().flatten().enumerate()
    {
        page += &format!("\n{} {heading}\n", if index == 0 { "#" } else { "##" });
        page.extend(paragraphs.iter().map(|text| format!("\n{text}\n")));
        for chart in charts {
            page += &format!(
                "\n| {} | | | 95% interval |\n|---|---|--:|---|\n",
                words::figure(chart.figure)
            );
            for (name, it) in &chart.rows {
                let bar = "█".repeat((it.value / chart.top() * BAR_WIDTH).round() as usize);
                let (value, interval) =
                    (words::value(chart.figure, it.value), words::interval(chart.figure, *it));
                page += &format!("| {name} | {bar} | {value} | {interval} |\n");
            }
        }
    }
    page
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_what_the_figures_give_and_they_are_what_the_bots_still_do() {
        let kept: lab::Findings =
            serde_json::from_str(include_str!("../../public/lab/findings.json")).unwrap();
        assert_eq!(markdown(&kept), include_str!("../../docs/how-it-turned-out.md"));
        let fresh = play(100);
        assert_eq!(fresh.sides.len(), kept.sides.len());
        for ((rules, _, fresh), (_, _, kept)) in fresh.sides.iter().zip(&kept.sides) {
            let [fresh, kept] = [fresh, kept].map(|figures| figures["median_minutes"].value);
            assert!(
                (0.75..1.25).contains(&(fresh / kept)),
                "run `arena findings`: {rules} has changed"
            );
        }
    }
}
