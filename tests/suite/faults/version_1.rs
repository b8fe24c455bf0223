//! Journals of version 1 still resume and undo.
//!
//! Each in `version-1/` is what the first release wrote for the sheet beside it, a row at a time, on
//! `sandbox --users 12`. They must never change.

use cordboard_runs::RowOutcome::{Applied, DoneEarlier};
use cordboard_runs::{Bulk, Start};
use serde_json::Value;

use super::api::text;
use super::org::{Org, sheet};

struct Fixture {
    journal: &'static str,
    csv: &'static str,
}

macro_rules! fixture {
    ($name:literal) => {
        Fixture {
            journal: include_str!(concat!("version-1/", $name, ".jsonl")),
            csv: include_str!(concat!("version-1/", $name, ".csv")),
        }
    };
}

const REVERSIBLE: [Fixture; 3] = [fixture!("task"), fixture!("members"), fixture!("creation")];
const DELETE: Fixture = fixture!("delete");

impl Fixture {
    fn line(&self, number: usize) -> Value {
        self.journal.lines().nth(number).unwrap().parse().unwrap()
    }

    /// How many lines it had when its first row was done.
    fn first_row(&self) -> usize {
        self.journal.lines().position(|line| line.contains(r#""row_done""#)).unwrap() + 1
    }

    /// An org as the run left it after these lines, with that much of the journal.
    async fn org_after(&self, lines: usize) -> Org {
        let org = Org::new();
        let mut journal = self.journal.replace("API_URL", "https://api.test");
        // The sandbox may hand the same ids to other objects this time, so the old ones are marked first.
        for number in (1..lines).filter(|number| self.line(*number)["data"]["creates"] == true) {
            journal = journal.replace(&text(&self.line(number + 1)["data"]["id"]), &format!("<id {number}>"));
        }
        for number in (1..lines).filter(|number| self.line(*number)["event"] == "sending") {
            let data = journal.lines().nth(number).unwrap().parse::<Value>().unwrap()["data"].take();
            let reply = org.client().call(&text(&data["write"]["operation"]), &data["params"]).await.unwrap();
            if data["creates"] == true {
                let made: Value = reply.json().unwrap().decode().unwrap();
                journal = journal.replace(&format!("<id {number}>"), &text(&made["id"]));
            }
        }
        org.add_journal("20261229-000000-0000", &journal.split_inclusive('\n').take(lines).collect::<String>());
        org
    }

    fn resumed(&self) -> Bulk {
        let heading = self.line(0);
        let mut bulk = sheet(&text(&heading["operation"]), self.csv);
        (bulk.source, bulk.start) = (Some(text(&heading["source"])), Start::Resume);
        bulk
    }

    fn length(&self) -> usize {
        self.journal.lines().count()
    }
}

/// All that the fixtures change, without ids.
fn contents(org: &Org) -> Vec<String> {
    let users =
        org.api.list("users").into_iter().map(|user| format!("{} {:?}", user["email"], org.access(&text(&user["id"]))));
    let codes = org.api.list("routing/wrapupcodes").into_iter().map(|code| code["name"].to_string());
    let rows = org.api.list(&format!("{}?showbrief=false", org.stores())).into_iter().map(|row| row.to_string());
    let mut all: Vec<String> = users.chain(codes).chain(rows).collect();
    all.sort();
    all
}

#[tokio::test(start_paused = true)]
async fn a_finished_run_is_undone() {
    let before = contents(&Org::new());
    for fixture in REVERSIBLE {
        let org = fixture.org_after(fixture.length()).await;
        assert_ne!(contents(&org), before);
        org.undo().await.all_are(Applied);
        assert_eq!(contents(&org), before, "{}", fixture.line(0));
    }
}

#[tokio::test(start_paused = true)]
async fn an_interrupted_run_is_resumed_and_then_undone_whole() {
    let before = contents(&Org::new());
    for fixture in REVERSIBLE {
        let (org, finished) = (fixture.org_after(fixture.first_row()).await, fixture.org_after(fixture.length()).await);
        let mut outcomes = vec![Applied; fixture.csv.lines().count() - 1];
        outcomes[0] = DoneEarlier;
        org.run(fixture.resumed()).await.is(&outcomes);
        assert_eq!(contents(&org), contents(&finished), "{}", fixture.line(0));
        org.undo().await.all_are(Applied);
        assert_eq!(contents(&org), before, "{}", fixture.line(0));
    }
}

#[tokio::test(start_paused = true)]
async fn a_write_that_was_in_flight_is_not_sent_again() {
    for fixture in REVERSIBLE.into_iter().chain([DELETE]) {
        let org = fixture.org_after(fixture.first_row() + 1).await;
        let (earlier, last) = (org.writes().len(), org.writes().pop().unwrap());
        let report = org.run(fixture.resumed()).await;
        assert_eq!(report.totals.left(), 0, "{}", report.lines());
        let repeats = org.writes()[earlier..].iter().any(|sent| sent.target == last.target && sent.body == last.body);
        assert!(!repeats, "{last:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_delete_that_was_final_stays_and_those_after_the_resume_are_undone() {
    let org = DELETE.org_after(DELETE.first_row()).await;
    let without_the_first = contents(&org);
    org.run(DELETE.resumed()).await.is(&[DoneEarlier, Applied, Applied]);
    assert_eq!(org.api.list(&org.stores()).len(), 1);
    let totals = org.undo().await.totals;
    assert_eq!((totals.applied, totals.not_undone), (2, 1));
    assert_eq!(contents(&org), without_the_first);
}
