//! Finding, disconnecting and downloading conversations.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::org::{ANA, Org, Then, column, forbidden, sorted};

const QUERY: &str = "postAnalyticsConversationsDetailsQuery";

fn matching(rows: &Value, is_wanted: impl Fn(&Value) -> bool) -> Value {
    rows.as_array().unwrap().iter().filter(|row| is_wanted(row)).cloned().collect()
}

fn ids(rows: &Value) -> Vec<String> {
    column(rows, "conversationId")
}

#[tokio::test]
async fn a_long_period_is_asked_for_in_windows_that_meet() {
    let org = Org::new().await;
    let rows = org.ok("findConversations from=2y").await;
    let mut distinct = sorted(ids(&rows));
    distinct.dedup();
    assert_eq!((ids(&rows).len(), distinct.len()), (240, 240));
    assert!(column(&rows, "start").iter().rev().is_sorted());
    let (queries, jobs) = (org.sent(QUERY), org.sent("postAnalyticsConversationsDetailsJobs"));
    let windows: Vec<Vec<Timestamp>> = (queries.iter().chain(&jobs))
        .map(|sent| sent.body["interval"].as_str().unwrap().split('/').map(|end| end.parse().unwrap()).collect())
        .collect();
    assert_eq!(jobs.len(), 1);
    assert!(windows[..queries.len()].iter().all(|ends| ends[1].duration_since(ends[0]).as_secs() <= 7 * 86_400));
    assert!(windows.windows(2).all(|pair| pair[0][0] == pair[1][1]));

    // The platform answers for whole days.
    let starts = column(&rows, "start");
    assert_eq!(
        ids(&org.ok(&format!("findConversations from={} to={}", starts[100], starts[3])).await),
        ids(&rows)[4..=100]
    );
    let day = &starts[20][..10];
    assert_eq!(ids(&org.ok(&format!("findConversations from={day} to={day}")).await), ids(&rows)[16..24]);
}

#[tokio::test]
async fn a_number_is_found_in_any_spelling_and_filters_combine() {
    let org = Org::new().await;
    let all = org.ok("findConversations").await;
    let number = all[0]["from"].as_str().unwrap();
    let (expected, area, line) = (ids(&matching(&all, |row| row["from"] == number)), &number[2..5], &number[8..]);
    for spelling in [
        format!("+1 {area} 555 {line}"),
        format!("({area}) 555-{line}"),
        format!("1.{area}.555.{line} ext. 12"),
        format!("011 1 {area} 555 {line}"),
        format!("tel:{number}"),
        format!("sip:{number}@example.com"),
        format!("\u{202a}＋１ {area}‑５５５‑{line}\u{202c}"),
    ] {
        let rows = org.call_with("findConversations", json!({ "phone": spelling })).await.exits(0).json();
        assert_eq!(ids(&rows), expected, "{spelling}");
    }
    let dialled = org.ok("findConversations phone=317-555-0101").await;
    assert_eq!(ids(&dialled), ids(&matching(&all, |row| row["to"] == "+13175550101" || row["from"] == "+13175550101")));

    let expected = ids(&matching(&all, |row| row["agentNames"] == "Ana Ribeiro" && row["queueNames"] == "Support"));
    assert!(!expected.is_empty());
    assert_eq!(ids(&org.ok(&format!("findConversations userId={ANA} queueId=name:Support")).await), expected);
    assert_eq!(org.ok(&format!("findConversations userId={ANA} queueId=name:Sales")).await, json!([]));
}

#[tokio::test]
async fn a_number_is_read_as_it_is_dialled_in_the_orgs_country() {
    let org = Org::new().await;
    for (country, typed, held) in [
        ("GB", "020 7946 0958", "+442079460958"),
        ("GB", "+44 (0)20 7946 0958", "+442079460958"),
        ("gb", "0044 (0)20 7946 0958", "+442079460958"),
        ("US", "44 20 7946 0958", "+442079460958"),
        ("AU", "0011 44 20 7946 0958", "+442079460958"),
        ("JP", "010 44 20 7946 0958", "+442079460958"),
        ("RU", "8 10 44 20 7946 0958", "+442079460958"),
        ("", "0044 20 7946 0958", "+442079460958"),
        ("RU", "8 (495) 123-45-67", "+74951234567"),
        ("HU", "06 1 234 5678", "+3612345678"),
        ("IT", "06 1234 5678", "+390612345678"),
        ("EG", "٠١٠٠ ١٢٣ ٤٥٦٧", "+201001234567"),
        // These fit no numbering plan.
        ("US", "4021", "4021"),
        ("JM", "123-456-7890", "+11234567890"),
        ("US", "011 999 1234", "+9991234"),
        ("GB", "0123 45", "+4412345"),
        ("GB", "+999 1234", "+9991234"),
    ] {
        org.hook(move |sent| {
            if sent.name == "getOrganizationsMe" {
                Then::Answer(200, json!({ "defaultCountryCode": country }))
            } else {
                Then::Pass
            }
        });
        org.call_with("findConversations", json!({ "from": "1h", "phone": typed })).await.exits(0);
        assert!(org.sent(QUERY)[0].body.to_string().contains(&format!("\"tel:{held}\"")), "{typed} in {country}");
    }
}

#[tokio::test]
async fn a_search_that_is_cut_short_or_mistyped_says_so() {
    let org = Org::new().await;
    assert_eq!(ids(&org.call("findConversations limit=5").await.exits(4).says("raise limit").json()).len(), 5);
    assert_eq!(ids(&org.ok("findConversations limit=240").await).len(), 240);
    for (rest, cause) in [
        ("from=03/04/2026", "give a date"),
        ("from=1d to=2d", "not before"),
        ("from=0026-01-01", "check the year"),
        ("phone=Ana", "give a number"),
        ("queueId=Sales", "queueId=name:Sales"),
    ] {
        org.call(&format!("findConversations {rest}")).await.exits(2).says(cause);
    }
    let mut queries = 0;
    org.hook(move |sent| {
        queries += usize::from(sent.name == QUERY);
        if sent.name == QUERY && queries > 1 { forbidden() } else { Then::Pass }
    });
    assert_eq!(ids(&org.call("findConversations").await.exits(4).says("stops after").json()).len(), 6 * 8);
}

#[tokio::test]
async fn only_an_old_conversation_that_is_still_open_is_disconnected() {
    let org = Org::new().await;
    let stuck = ids(&org.ok("findStuckConversations").await);
    assert_eq!(stuck.len(), 3);
    assert_eq!(ids(&org.ok("findStuckConversations olderThan=3␣days").await), stuck[1..]);
    org.call("findStuckConversations olderThan=3").await.exits(2).says("with its unit");
    let disconnect = async |rest: &str| {
        org.call(&format!("disconnectConversations conversationIds={}{rest}", stuck.join(","))).await
    };
    assert_eq!(column(&disconnect(" --dry-run").await.exits(0).json()["result"], "outcome"), ["planned"; 3]);
    assert!(org.writes().is_empty());

    org.api("POST", &format!("conversations/{}/disconnect", stuck[2]), Value::Null).await;
    let rows = disconnect(",unknown olderThan=3d").await.exits(4).says("less than 3d").json();
    assert_eq!(column(&rows, "outcome"), ["skipped", "done", "unchanged", "skipped"]);
    assert_eq!(org.writes(), ["postConversationDisconnect"]);
    assert_eq!(ids(&org.ok("findStuckConversations").await), stuck[..1]);
    org.call("disconnectConversations conversationIds=[]").await.exits(2);
}

#[tokio::test]
async fn a_recording_is_saved_once_it_is_transcoded() {
    let org = Org::with(|options| options.faults.job_duration = Duration::from_millis(600)).await;
    let all = org.ok("findConversations").await;
    let (recorded, abandoned) =
        (ids(&matching(&all, |row| row["recorded"] == true)), ids(&matching(&all, |row| row["recorded"] == false)));
    let line = format!("downloadRecordings conversationId={} --folder calls", recorded[0]);
    let rows = org.ok(&line).await;
    assert!(org.sent("getConversationRecordings").len() > 1);
    let saved = std::fs::read(org.shell.path("calls").join(rows[0]["file"].as_str().unwrap())).unwrap();
    assert!(
        saved.starts_with(b"RIFF")
            && rows[0]["bytes"] == saved.len()
            && rows[0]["file"].as_str().unwrap().ends_with(".wav")
    );
    org.call(&format!("downloadRecordings conversationId={}", abandoned[0])).await.exits(0).says("has no recording");

    org.hook(|sent| match sent.name.as_str() {
        "getConversationRecordings" => Then::Edit(|list| {
            list[0]["mediaUris"]["1"] = list[0]["mediaUris"]["0"].clone();
            list.as_array_mut().unwrap().push(json!({ "id": "old", "fileState": "ARCHIVED" }));
        }),
        _ => Then::Pass,
    });
    assert_eq!(column(&org.call(&line).await.exits(4).says("archived").json(), "outcome"), ["done", "done", "skipped"]);
    assert_eq!(std::fs::read_dir(org.shell.path("calls")).unwrap().count(), 3);
}

#[tokio::test]
async fn emails_messages_and_callbacks_are_not_taken_to_be_stuck_unless_asked_for() {
    let org = Org::new().await;
    let stuck = ids(&org.ok("findStuckConversations").await);
    org.hook(|sent| match sent.name.as_str() {
        QUERY => Then::Edit(|page| {
            for conversation in page.get_mut("conversations").and_then(Value::as_array_mut).into_iter().flatten() {
                conversation["participants"][0]["sessions"][0]["mediaType"] = "email".into();
            }
        }),
        _ => Then::Pass,
    });
    // The first is an email that is waiting in the org as it is.
    assert_eq!(org.call("findStuckConversations").await.exits(0).says("4 left out").json(), json!([]));
    assert_eq!(ids(&org.ok("findStuckConversations include=email").await)[1..], stuck);
    org.call("findStuckConversations include=mail").await.exits(2).says("email, message, callback");

    type Edit = fn(&mut Value);
    let edits: [(&str, Edit); 3] = [
        ("email", |found| found["participants"][0]["emails"] = json!([{}])),
        ("message", |found| found["participants"][0]["messages"] = json!([{}])),
        ("callback", |found| found["participants"][0]["callbacks"] = json!([{}])),
    ];
    for ((medium, edit), id) in edits.into_iter().zip(&stuck) {
        org.hook(move |sent| if sent.name == "getConversation" { Then::Edit(edit) } else { Then::Pass });
        let line = format!("disconnectConversations conversationIds={id}");
        org.call(&line).await.exits(4).says(&format!("include={medium}"));
        assert!(org.writes().is_empty());
        org.ok(&format!("{line} include={medium}")).await;
        assert_eq!(org.writes(), ["postConversationDisconnect"]);
    }
}
