//! `extract`, against a platform whose jobs trail its queries.

use std::sync::{Arc, Mutex};

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::support::{Answer, Platform, Seen, Shell};

fn midnight() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second() / 86_400 * 86_400).unwrap()
}

/// Noon, so many days ago.
fn noon(days_ago: i64) -> Timestamp {
    midnight() - SignedDuration::from_hours(24 * days_ago - 12)
}

fn day(days_ago: i64) -> String {
    noon(days_ago).to_string()[..10].to_owned()
}

fn conversation(id: &str, days_ago: i64, end: Option<Timestamp>) -> Value {
    let segment = json!({"segmentType": "interact", "segmentStart": noon(days_ago).to_string(), "queueId": "q1", "sipResponseCodes": [486, 503]});
    let session = json!({"sessionId": "s", "flow": {"flowName": "Main"}, "segments": [segment], "metrics": [{"name": "tTalk", "value": 5}]});
    json!({
        "conversationId": id, "conversationStart": noon(days_ago).to_string(), "conversationEnd": end.map(|end| end.to_string()),
        "participants": [{"participantId": "p", "participantName": "=Smith, \"Jo\"\nJr", "sessions": [session], "attributes": {"a": "b"}}],
    })
}

fn ended(id: &str, days_ago: i64) -> Value {
    conversation(id, days_ago, Some(noon(days_ago) + SignedDuration::from_mins(5)))
}

struct Org {
    conversations: Vec<Value>,
    /// What jobs have reached. They lack whatever had not ended by then.
    reached: Timestamp,
    job: Vec<Value>,
    queues: Value,
    failing_day: Option<String>,
}

impl Org {
    fn answer(&mut self, seen: &Seen) -> Answer {
        let time = |value: &Value| value.as_str().map(|text| text.parse::<Timestamp>().unwrap());
        let body = seen.json();
        let (from, to) = body["interval"].as_str().and_then(|text| text.split_once('/')).unwrap_or_default();
        let path = seen.path().trim_start_matches("/api/v2/");
        Answer::json(match path.trim_start_matches("analytics/") {
            "tokens/me" => json!({"organization": {"id": "one"}}),
            "conversations/details/jobs/availability" => json!({"dataAvailabilityDate": self.reached.to_string()}),
            "conversations/details/jobs" => {
                let (from, to): (Timestamp, Timestamp) = (from.parse().unwrap(), to.parse().unwrap());
                let was_active = |own: &&Value| {
                    let is_in_lake =
                        time(&own["conversationEnd"]).is_some_and(|end| end >= from && end <= self.reached);
                    is_in_lake && time(&own["conversationStart"]).unwrap() < to
                };
                self.job = self.conversations.iter().filter(was_active).cloned().collect();
                json!({"jobId": "j"})
            }
            "conversations/details/jobs/j" => json!({"state": "FULFILLED"}),
            "conversations/details/jobs/j/results" => json!({"conversations": self.job}),
            "conversations/details/query" if self.failing_day.as_deref() == Some(&from[..10]) => {
                return Answer::empty(400);
            }
            "conversations/details/query" => {
                let days = &from[..10]..=&to[..10];
                let found = self
                    .conversations
                    .iter()
                    .filter(|own| days.contains(&&own["conversationStart"].as_str().unwrap()[..10]));
                let [size, number] =
                    ["pageSize", "pageNumber"].map(|key| body["paging"][key].as_u64().unwrap() as usize);
                json!({"totalHits": found.clone().count(), "conversations": Vec::from_iter(found.skip(size * (number - 1)).take(size))})
            }
            "routing/queues" => json!({"entities": self.queues, "pageCount": 1}),
            _ => json!({}),
        })
    }
}

async fn org(conversations: Vec<Value>, reached_days_ago: i64) -> (Arc<Mutex<Org>>, Platform, Shell) {
    let (reached, queues) =
        (noon(reached_days_ago) - SignedDuration::from_hours(12), json!([{"id": "q1", "name": "Support"}]));
    let org = Arc::new(Mutex::new(Org { conversations, reached, job: Vec::new(), queues, failing_day: None }));
    let answering = org.clone();
    let platform = Platform::new(move |seen| answering.lock().unwrap().answer(seen));
    let shell = Shell::at(&platform).await;
    (org, platform, shell)
}

fn rows(shell: &Shell, table: &str, days_ago: i64) -> Vec<Value> {
    shell
        .read(&format!("out/{table}/{}.jsonl", day(days_ago)))
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn ids(shell: &Shell, days_ago: i64) -> Vec<Value> {
    rows(shell, "conversations", days_ago).iter().map(|row| row["conversationId"].clone()).collect()
}

/// The first day of each job, and of each query for more than a count.
fn fetches(platform: &Platform, since: usize) -> Vec<String> {
    let asked = platform
        .seen()
        .into_iter()
        .skip(since)
        .filter(|seen| seen.path().contains("conversations") && seen.method == "POST");
    let whole = asked.filter(|seen| seen.json()["paging"]["pageSize"] != 1);
    whole
        .map(|seen| {
            format!("{} {}", seen.path().rsplit('/').next().unwrap(), &seen.json()["interval"].as_str().unwrap()[..10])
        })
        .collect()
}

#[tokio::test]
async fn jobs_give_the_days_that_they_have_reached_and_queries_the_rest_as_flat_rows() {
    let (_, platform, shell) = org(vec![ended("old", 9), ended("new", 1)], 1).await;
    shell.run(&format!("extract out --from {}", day(10))).await.exits(0).says("conversations: 2 rows");
    let expected =
        [("jobs", 10), ("jobs", 3), ("query", 1), ("query", 0)].map(|(how, ago)| format!("{how} {}", day(ago)));
    assert_eq!(fetches(&platform, 0), expected);
    assert_eq!([ids(&shell, 9), ids(&shell, 5), ids(&shell, 1)], [vec!["old"], vec![], vec!["new"]]);
    let segment = &rows(&shell, "segments", 9)[0];
    assert_eq!(
        [&segment["conversationId"], &segment["sessionId"], &segment["sipResponseCodes"]],
        ["old", "s", "486,503"]
    );
    assert_eq!(
        (&segment["segmentStart"], &segment["segmentEnd"]),
        (&json!(format!("{}T12:00:00.000Z", day(9))), &Value::Null)
    );
    assert_eq!(rows(&shell, "sessions", 1)[0]["flowName"], "Main");
    assert_eq!(shell.read("out/queues/all.jsonl"), "{\"queueId\":\"q1\",\"name\":\"Support\",\"division\":null}\n");

    // Only what has not settled is fetched again.
    let before = platform.seen().len();
    shell.run("extract out").await.exits(0);
    let expected = [("jobs", 4), ("query", 1), ("query", 0)].map(|(how, ago)| format!("{how} {}", day(ago)));
    assert_eq!(fetches(&platform, before), expected);
}

#[tokio::test]
async fn an_open_a_corrected_and_a_reopened_conversation_each_replace_their_row() {
    let (org, _, shell) = org(vec![ended("email", 20), conversation("open", 15, None), ended("call", 3)], 2).await;
    shell.run(&format!("extract out --from {}", day(21))).await.exits(0);
    assert_eq!(ids(&shell, 15), ["open"], "no job has it");

    let mut corrected = ended("call", 3);
    corrected["participants"][0]["sessions"][0]["metrics"][0]["value"] = json!(7);
    {
        let mut org = org.lock().unwrap();
        org.conversations =
            vec![conversation("email", 20, Some(noon(1))), conversation("open", 15, Some(noon(0))), corrected];
        (org.reached, org.queues) = (midnight(), json!([]));
    }
    shell.run("extract out").await.exits(0);
    let ends = |ago| {
        Vec::from_iter(
            rows(&shell, "conversations", ago)
                .iter()
                .map(|row| row["conversationEnd"].as_str().unwrap()[..10].to_owned()),
        )
    };
    assert_eq!([ends(20), ends(15)], [[day(1)], [day(0)]]);
    assert_eq!(Vec::from_iter(rows(&shell, "metrics", 3).iter().map(|row| row["value"].clone())), [7]);
    assert!(ids(&shell, 1).is_empty());
    assert!(shell.read("out/queues/all.jsonl").contains("Support"), "a deleted queue keeps its name");
}

#[tokio::test]
async fn a_day_that_fails_has_no_file_and_the_next_run_goes_on_from_it() {
    let many = (0..250).map(|number| ended(&format!("c{number}"), 2));
    let (org, _, shell) = org(many.chain([ended("later", 1)]).collect(), 9).await;
    org.lock().unwrap().failing_day = Some(day(1));
    shell.run(&format!("extract out --from {}", day(2))).await.exits(4).says(&day(1));
    assert_eq!(ids(&shell, 2).len(), 250);
    assert!(
        !shell.files().iter().any(|file| file.contains(&day(1)) && !file.contains("statuses")),
        "{:?}",
        shell.files()
    );

    org.lock().unwrap().failing_day = None;
    std::fs::remove_file(shell.path(&format!("out/metrics/{}.jsonl", day(2)))).unwrap();
    shell.run("extract out").await.exits(0);
    assert_eq!((ids(&shell, 1), rows(&shell, "metrics", 2).len()), (vec![json!("later")], 250));
}

#[tokio::test]
async fn a_folder_is_for_one_org_one_format_and_one_run_at_a_time() {
    let (_, _, shell) = org(vec![ended("call", 1)], 9).await;
    shell.run(&format!("extract out -o csv --from {}", day(1))).await.exits(0);
    let mut csv = csv::Reader::from_path(shell.path(&format!("out/participants/{}.csv", day(1)))).unwrap();
    assert_eq!(&csv.records().next().unwrap().unwrap()[2], "=Smith, \"Jo\"\nJr");
    shell.run("extract out -o jsonl").await.exits(2).says("are csv");
    for date in ["03/04/2026", "2999-01-01", "0026-01-01"] {
        shell.run(&format!("extract out --from {date}")).await.exits(2).says(date);
    }

    let lock = std::fs::File::open(shell.path("out/.cordboard-extract.lock")).unwrap();
    lock.lock().unwrap();
    shell.run("extract out").await.exits(2).says("another extract is at work");
    lock.unlock().unwrap();

    let state = shell.read("out/.cordboard-extract");
    for (changed, cause) in [
        (state.replace("\"one\"", "\"two\""), "another org's"),
        (state.replace("\"version\":1", "\"version\":2"), "newer"),
        (state[..40].to_owned(), "damaged"),
    ] {
        shell.write("out/.cordboard-extract", changed);
        shell.run("extract out").await.exits(2).says(cause);
    }
}
