//! Random plans, run against a colleague and a faulty network, and then resumed and undone.
//!
//! `scripts/simulate` runs more seeds than CI does, and tells the whole story of a single one.

mod colleague;
mod oracle;
mod script;
mod seed;
mod state;
mod world;

use std::ops::Range;
use std::sync::Mutex;

use self::seed::Outcome;
use self::world::Counts;

const SEEDS_IN_CI: u64 = 300;
const STORIES_SHOWN: usize = 3;
/// A simulation in which one of these never happens proves too little.
#[rustfmt::skip]
const MUST_HAPPEN: [&str; 13] = [
    "runs", "writes", "colleague's edits", "conflicts", "lost replies", "late writes", "503s", "kills", "unknown",
    "rows applied in part", "resumes", "undos", "skipped by undo",
];

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap_or_else(|_| panic!("{name} is not a number: {text}")))
}

/// Runs the seeds on every core. Gives the counts, and the seeds that failed.
fn simulate(seeds: Range<u64>) -> (Counts, Vec<(u64, Outcome)>) {
    let (seeds, results) = (Mutex::new(seeds), Mutex::new((Counts::new(), Vec::new())));
    let work = || {
        for seed in std::iter::from_fn(|| seeds.lock().unwrap().next()) {
            let outcome = std::panic::catch_unwind(|| seed::run(seed, false)).unwrap_or_else(|_| Outcome {
                counts: Counts::new(),
                faults: vec!["it panicked".into()],
                story: Vec::new(),
            });
            let (counts, failed) = &mut *results.lock().unwrap();
            outcome.counts.iter().for_each(|(what, count)| *counts.entry(what).or_default() += count);
            failed.extend((!outcome.faults.is_empty()).then_some((seed, outcome)));
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    let (counts, mut failed) = results.into_inner().unwrap();
    failed.sort_by_key(|(seed, _)| *seed);
    (counts, failed)
}

#[test]
fn seeded_runs_keep_every_promise() {
    let (first, count) = (setting("SIMULATION_FIRST").unwrap_or(0), setting("SIMULATION_COUNT").unwrap_or(SEEDS_IN_CI));
    if count == 1 {
        let Outcome { story, faults, .. } = seed::run(first, false);
        println!("{}", story.join("\n"));
        return assert_eq!(faults, [""; 0]);
    }
    let (counts, failed) = simulate(first..first + count);
    counts.iter().for_each(|(what, count)| println!("{count:>9}  {what}"));
    for (seed, Outcome { story, .. }) in failed.iter().take(STORIES_SHOWN) {
        let until = story.iter().position(|line| line.contains("FAULT")).map_or(0, |at| at + 1);
        println!("\nSeed {seed}, which `scripts/simulate 1 {seed}` runs alone:\n{}", story[..until].join("\n"));
    }
    let firsts: Vec<String> =
        failed.iter().map(|(seed, outcome)| format!("seed {seed}: {}", outcome.faults[0])).collect();
    assert!(failed.is_empty(), "{} of {count} seeds failed:\n{}", failed.len(), firsts.join("\n"));
    for what in MUST_HAPPEN.iter().filter(|_| count >= SEEDS_IN_CI) {
        assert!(counts.contains_key(what), "there were no {what}");
    }
}

/// Beyond those that CI runs anyway.
#[test]
fn seeds_that_once_found_a_fault_pass() {
    for seed in [312, 373, 493, 689, 2382, 3452, 4778, 7331, 7701, 9870] {
        assert_eq!(seed::run(seed, false).faults, [""; 0], "seed {seed}");
    }
}

#[test]
fn a_broken_merge_is_caught() {
    let loses_an_edit = |seed: &u64| seed::run(*seed, true).faults.iter().any(|fault| fault.starts_with(oracle::LOST));
    let seed = (0..SEEDS_IN_CI).find(loses_an_edit).expect("no seed noticed that PUTs were built from the plan's read");
    assert_eq!(seed::run(seed, false).faults, [""; 0], "seed {seed} fails with the real merge too");
}
