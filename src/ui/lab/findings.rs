//! "How it turned out": the answer to the games' designers.

use leptos::either::Either;

use super::charts::Bars;
use crate::lab::Findings;
use crate::platform::fetch;
use crate::ui::prelude::*;
use crate::words::findings::{Section, sections};

#[component]
pub fn FindingsPage() -> impl IntoView {
    let findings = Loaded::new(|| async {
        serde_json::from_slice::<Findings>(&fetch::bytes("lab/findings.json").await?).ok()
    });
    let panel = |(index, Section { heading, paragraphs, charts }): (usize, Section)| {
        view! {
            <section class="panel">
                {(index > 0).then(|| view! { <h2>{heading}</h2> })}
                {paragraphs.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
                <div class="charts">{charts.into_iter().map(|chart| view! { <Bars chart /> }).collect_view()}</div>
            </section>
        }
    };
    let page = move |findings: Option<Findings>| match findings.as_ref().and_then(sections) {
        Some(sections) => Either::Left(sections.into_iter().enumerate().map(panel).collect_view()),
        None => {
            Either::Right(view! { <p class="panel" role="alert">{t!("findings-not-loaded")}</p> })
        }
    };
    view! {
        <Page title=t!("findings-title") class="findings">
            {move || findings.get().map(page)}
            <LinkButton label=t!("findings-lab") to=Route::Lab(None) icon="flask" class="primary" />
        </Page>
    }
}
