//! The lab's charts. Each is a table, which a screen reader reads as one.

use crate::lab::Estimate;
use crate::ui::prelude::*;
use crate::words::lab::{self as words, Chart};

const BINS: f64 = 14.0;

/// A bar for each set of rules, with its interval as a line across its end.
#[component]
pub fn Bars(chart: Chart) -> impl IntoView {
    let (figure, top) = (chart.figure, chart.top());
    let row = move |(name, it): (String, Estimate)| {
        let [value, low, high] =
            [it.value, it.interval[0], it.interval[1]].map(|it| 100.0 * it / top);
        view! {
            <tr>
                <th scope="row" prop:textContent=name />
                <td class="with-bar" style=format!("--value:{value:.1}%;--low:{low:.1}%;--high:{high:.1}%")>
                    <b prop:textContent=words::value(figure, it.value) />
                </td>
                <td prop:textContent=words::interval(figure, it) />
            </tr>
        }
    };
    let columns = [t!("lab-column-rules"), t!("lab-column-value"), t!("lab-column-interval")];
    view! {
        <table class="bars">
            <caption prop:textContent=words::figure(figure) />
            <thead><tr>{columns.map(|name| view! { <th scope="col"><span class="unseen">{name}</span></th> })}</tr></thead>
            <tbody>{chart.rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

/// How the games' lengths are spread, on one scale. Each side has its name and its lengths, shortest first.
#[component]
pub fn Spread(unit: &'static str, sides: Vec<(String, Vec<f64>)>) -> impl IntoView {
    // The longest one in a hundred would squeeze all the rest, so the last bin takes them.
    let long =
        sides.iter().filter_map(|(_, it)| it.get(it.len() * 99 / 100).copied()).reduce(f64::max)?;
    let widths = (-1..5).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let width = widths
        .into_iter()
        .find(|&width| width * BINS > long && (unit != "rounds" || width >= 1.0))?;
    let count = (long / width) as usize + 1;
    let start = move |bin: usize| t!("lab-number", value = words::rounded(bin as f64 * width));
    let row = |(name, lengths): (String, Vec<f64>)| {
        let mut bins = vec![0_u32; count];
        for length in lengths.iter() {
            bins[((length / width) as usize).min(count - 1)] += 1;
        }
        let most = bins.iter().copied().fold(1, u32::max);
        let cell = |games: u32| {
            view! { <td style=format!("--value:{}%", (100 * games).div_ceil(most))><span class="unseen" prop:textContent=games /></td> }
        };
        view! { <tr><th scope="row" prop:textContent=name /> {bins.into_iter().map(cell).collect_view()}</tr> }
    };
    Some(view! {
        <table class="spread">
            <caption prop:textContent=t!("lab-spread", unit = unit) />
            <tbody>{sides.into_iter().map(row).collect_view()}</tbody>
            <tfoot>
                <tr>
                    <th scope="col"><span class="unseen">{t!("lab-column-rules")}</span></th>
                    {(0..count).map(|bin| view! { <th scope="col"><span prop:textContent=start(bin) /></th> }).collect_view()}
                </tr>
            </tfoot>
        </table>
    })
}
