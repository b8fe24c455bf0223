//! Decodes the same pages into Cordboard's models, and into plain derived structs with the same fields.

mod derived;

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use cordboard::analytics::models::AnalyticsConversationQueryResponse;
use serde::de::DeserializeOwned;

fn seconds<T: DeserializeOwned>(pages: &[String]) -> Result<f64> {
    let started = Instant::now();
    for page in pages {
        black_box(serde_json::from_str::<T>(page)?);
    }
    Ok(started.elapsed().as_secs_f64())
}

fn main() -> Result<()> {
    let (count, rounds) = if std::env::args().any(|argument| argument == "--smoke") { (1, 1) } else { (200, 9) };
    let pages: Vec<String> = (1..=count).map(|page| cordboard_bench::conversations(page, count).to_string()).collect();
    let ours: AnalyticsConversationQueryResponse = serde_json::from_str(&pages[0])?;
    let theirs: derived::AnalyticsConversationQueryResponse = serde_json::from_str(&pages[0])?;
    ensure!(
        derived::without_nulls(serde_json::to_value(theirs)?) == serde_json::to_value(ours)?,
        "the two read different data"
    );

    // In turn, and the best of each, so that a busy moment counts against neither.
    let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
    for _ in 0..rounds {
        ours = ours.min(seconds::<AnalyticsConversationQueryResponse>(&pages)?);
        theirs = theirs.min(seconds::<derived::AnalyticsConversationQueryResponse>(&pages)?);
    }
    println!(
        "{count} pages decoded into types\n  Cordboard's models {ours:.3} s, derived structs {theirs:.3} s ({:.2} x)",
        ours / theirs
    );
    Ok(())
}
