//! After `kill -9`, resuming repeats no write and loses no row.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::json;
use tokio::sync::mpsc::unbounded_channel;

use crate::support::{Answer, Platform, Shell};

const ROWS: usize = 40;

fn sheet() -> String {
    (2..ROWS + 2).fold("name\n".to_owned(), |sheet, row| format!("{sheet}skill-{row}\n"))
}

/// Runs until the platform has had `requests` of any kind, and then dies.
async fn killed_after(
    shell: &Shell,
    flags: &str,
    arrivals: &mut tokio::sync::mpsc::UnboundedReceiver<()>,
    requests: usize,
) {
    while arrivals.try_recv().is_ok() {}
    let mut child = shell.start(&format!("bulk postRoutingSkills rows.csv --apply{flags}"));
    for _ in 0..requests {
        tokio::select! {
            _ = arrivals.recv() => {}
            _ = child.wait() => return,
        }
    }
    child.kill().await.unwrap();
}

#[tokio::test]
async fn kills_at_seeded_points_repeat_nothing_and_lose_nothing() {
    let mut unknown_in_all = 0;
    for seed in 0..8 {
        let (arrived, mut arrivals) = unbounded_channel();
        let (mut random, mut faults) = (fastrand::Rng::with_seed(seed), fastrand::Rng::with_seed(seed));
        let taken = std::sync::Arc::new(std::sync::Mutex::new(HashMap::<String, u32>::new()));
        let counts = taken.clone();
        let platform = Platform::new(move |seen| {
            let _ = arrived.send(());
            if seen.method != "POST" {
                return Answer::json(json!({"organization": {"id": "o1"}}));
            }
            if faults.u8(..12) == 0 {
                return Answer::empty(429).header("retry-after", "0");
            }
            let name = seen.json()["name"].as_str().unwrap().to_owned();
            *counts.lock().unwrap().entry(name.clone()).or_default() += 1;
            Answer::json(json!({"id": name})).after(Duration::from_millis(faults.u64(..10)))
        });
        let shell = Shell::at(&platform).await;
        shell.write("rows.csv", sheet());
        killed_after(&shell, "", &mut arrivals, random.usize(..ROWS / 2)).await;
        killed_after(&shell, " --resume", &mut arrivals, random.usize(..ROWS / 2)).await;

        let run = shell.run("bulk postRoutingSkills rows.csv --apply --resume -o jsonl").await;
        let (rows, taken) = (run.json_lines(), taken.lock().unwrap().clone());
        assert_eq!(rows.len(), ROWS, "seed {seed}: {run:?}");
        let mut unknown = 0;
        for row in &rows {
            let times = taken.get(&format!("skill-{}", row["row"])).copied().unwrap_or(0);
            let is_unknown = row["error"]["kind"] == "unknown_outcome";
            assert!(times == 1 || (times == 0 && is_unknown), "seed {seed}: sent {times} times: {row}");
            unknown += usize::from(is_unknown);
        }
        assert!(unknown <= 8, "seed {seed}: no more than were in flight at two kills");
        run.exits(if unknown == 0 { 0 } else { 4 });
        unknown_in_all += unknown;
    }
    assert!(unknown_in_all > 0, "no kill caught a write in flight");
}

#[tokio::test]
async fn a_write_that_was_only_waiting_its_turn_is_not_in_doubt() {
    let (arrived, mut arrivals) = unbounded_channel();
    let platform = Platform::new(move |_| {
        let _ = arrived.send(());
        Answer::json(json!({"id": "s1"}))
    });
    let shell = Shell::at(&platform).await.set("CORDBOARD_RATE_LIMIT", 120);
    shell.write("rows.csv", sheet());
    killed_after(&shell, " --concurrency 16", &mut arrivals, 3).await;
    let shell = shell.set("CORDBOARD_RATE_LIMIT", 600_000);

    shell.run("bulk postRoutingSkills rows.csv --apply").await.exits(2).says("--resume");
    shell.write("rows.csv", sheet().replace("skill-9", "other"));
    shell.run("bulk postRoutingSkills rows.csv --apply --resume").await.exits(2).says("not those of the run");
    shell.run("bulk postRoutingSkills rows.csv --apply").await.exits(2).says("with other rows, has not finished");
    shell.write("rows.csv", sheet());
    shell.run("bulk postRoutingSkills rows.csv --resume").await.says("done earlier");
    assert_eq!(shell.run("history --json").await.json()[0]["state"], "interrupted");

    let rows = shell.run("bulk postRoutingSkills rows.csv --apply --resume -o jsonl").await.json_lines();
    assert!(rows.iter().filter(|row| row["outcome"] == "unknown").count() <= 1);
    assert_eq!(platform.seen().iter().filter(|seen| seen.method == "POST").count(), ROWS);
    assert_eq!(shell.run("history --json").await.json()[0]["state"], "finished");
}

#[tokio::test]
async fn a_write_of_unknown_fate_is_neither_resent_nor_offered_for_a_rerun() {
    let platform = Platform::new(|seen| match seen.json()["name"].as_str() {
        Some("lost") => Answer::empty(504),
        Some("bad") => Answer::json(json!({"message": "No."})).status(400),
        _ => Answer::json(json!({"id": "s1"})),
    });
    let shell = Shell::at(&platform).await;
    shell.write("rows.csv", "name\nfine\nlost\nbad\n");
    shell
        .run("bulk postRoutingSkills rows.csv --apply")
        .await
        .exits(4)
        .says("1 applied, 1 failed, 1 of unknown outcome");
    shell
        .run("bulk postRoutingSkills rows.csv --apply --resume")
        .await
        .exits(4)
        .says("1 done earlier, 1 failed, 1 of unknown");
    assert_eq!(platform.seen().iter().filter(|seen| seen.method == "POST").count(), 3);
    let failures = shell.read("rows.failed.csv");
    assert!(failures.contains("bad") && !failures.contains("lost"), "{failures}");
}

#[tokio::test]
async fn ctrl_c_lets_writes_in_flight_finish() {
    let (arrived, mut arrivals) = unbounded_channel();
    let platform = Platform::new(move |seen| {
        if seen.method == "POST" {
            let _ = arrived.send(());
        }
        Answer::json(json!({"id": "s1"})).after(Duration::from_millis(50))
    });
    let shell = Shell::at(&platform).await;
    shell.write("rows.csv", sheet());
    let child = shell.start("bulk postRoutingSkills rows.csv --apply --concurrency 1");
    arrivals.recv().await;
    Shell::interrupt(child).await.exits(4).says("--resume");
    shell.run("bulk postRoutingSkills rows.csv --apply --resume").await.exits(0);
    assert_eq!(platform.seen().iter().filter(|seen| seen.method == "POST").count(), ROWS);
}
