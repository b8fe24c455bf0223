//! `checkOrg` and `explainRouting`: each planted problem is found, and what a finding names mends it.

use std::time::Duration;

use serde_json::{Value, json};

use super::org::{Org, Then, column, forbidden};

fn problems(rows: &Value) -> Value {
    rows.as_array().unwrap().iter().filter(|row| row["status"] != "ok").cloned().collect()
}

/// Runs a finding's operation, with the params that are left to a person.
async fn mend(org: &Org, finding: &Value, rest: &str) {
    let params = serde_json::from_str(finding["params"].as_str().unwrap()).unwrap();
    org.call_with(format!("{} {rest}", finding["operation"].as_str().unwrap()).trim(), params).await.exits(0);
}

#[tokio::test]
async fn each_planted_problem_is_found_and_a_mended_org_has_none() {
    let org = Org::new().await;
    let (rows, users) = (org.ok("checkOrg").await, org.list("users?state=any").await);
    let inactive = |place: usize| ("inactive-with-roles", users[place]["name"].as_str().unwrap());
    let expected = [
        ("empty-queue", "Warranty"),
        ("deleted-reference", "Winter sale"),
        inactive(11),
        inactive(23),
        inactive(35),
        inactive(47),
        inactive(59),
        ("unused-skill", "Warranty Claims"),
        ("unpublished-flow", "Returns menu"),
        ("no-holiday", "Returns desk"),
    ];
    assert_eq!(column(&rows, "check"), expected.map(|(check, _)| check));
    assert_eq!(column(&rows, "name"), expected.map(|(_, name)| name));
    for finding in rows.as_array().unwrap() {
        let (kind, id) = (finding["kind"].as_str().unwrap(), finding["id"].as_str().unwrap());
        assert_eq!(org.run(&format!("get {kind} {id}")).await.exits(0).json()["name"], finding["name"]);
        let ana = users[0]["id"].as_str().unwrap();
        match finding["check"].as_str().unwrap() {
            "empty-queue" => mend(&org, finding, &format!("userIds={ana}")).await,
            "unused-skill" => mend(&org, finding, &format!("userId={ana}")).await,
            "deleted-reference" => drop(org.api("DELETE", &format!("flows/{id}"), Value::Null).await),
            "no-holiday" => {
                let holiday = org.id_of("architect/schedules", "New Year's Day").await;
                mend(
                    &org,
                    finding,
                    &format!("--body {}", json!({ "name": "Desk", "holidaySchedules": [{ "id": holiday }] })),
                )
                .await;
            }
            _ => mend(&org, finding, "").await,
        }
    }
    assert_eq!(org.ok("checkOrg").await, json!([]));
}

#[tokio::test]
async fn a_holiday_is_coming_until_its_last_recurrence() {
    let org = Org::new().await;
    let cases = [
        ("2020", "", false),
        ("2099", "", true),
        ("2020", "FREQ=YEARLY", true),
        ("2020", "FREQ=YEARLY;UNTIL=20230101T000000Z", false),
        ("2020", "RRULE:FREQ=YEARLY;UNTIL=20990101", true),
        ("2020", "FREQ=YEARLY;COUNT=3", false),
        ("2020", "FREQ=YEARLY;INTERVAL=40;COUNT=3", true),
    ];
    let mut expected = vec!["Returns desk".to_owned()];
    for (year, rule, is_coming) in cases {
        let (name, start, end) =
            (format!("{year} {rule}"), format!("{year}-05-01T00:00:00.000"), format!("{year}-05-02T00:00:00.000"));
        let holiday =
            org.create("architect/schedules", json!({ "name": name, "start": start, "end": end, "rrule": rule })).await;
        org.create("architect/schedulegroups", json!({ "name": name, "holidaySchedules": [{ "id": holiday }] })).await;
        expected.extend((!is_coming).then_some(name));
    }
    assert_eq!(column(&org.ok("checkOrg check=no-holiday").await, "name"), expected);
}

#[tokio::test]
async fn a_check_that_cannot_be_made_does_not_pass() {
    let org = Org::with(|options| options.faults.job_duration = Duration::from_secs(600)).await;
    org.api("POST", "architect/dependencytracking/build", Value::Null).await;
    org.hook(|sent| if sent.name == "getFlows" { forbidden() } else { Then::Pass });
    let rows = org.call("checkOrg").await.exits(4).says("BUILDINPROGRESS").json();
    let unknown: Value = rows.as_array().unwrap().iter().filter(|row| row["status"] == "unknown").cloned().collect();
    assert_eq!(column(&unknown, "check"), ["deleted-reference", "unpublished-flow"]);
    org.call("checkOrg check=unpublished-flow").await.exits(1);
}

#[tokio::test]
async fn each_planted_agent_has_one_reason_to_get_no_calls() {
    let org = Org::new().await;
    let (users, station) = (org.list("users?state=any").await, org.id_of("stations", "Reception").await);
    for (index, check, rest) in
        [(48, "station", &*format!("stationId={station}")), (49, "routing-status", ""), (51, "utilisation", "")]
    {
        let line = format!("explainRouting userId={}", users[index]["id"].as_str().unwrap());
        let found = problems(&org.ok(&line).await);
        assert_eq!(column(&found, "check"), [check], "{found}");
        mend(&org, &found[0], rest).await;
        let rows = org.ok(&line).await;
        assert_eq!(column(&rows, "status"), ["ok"; 9], "{rows}");
    }
    let stuck = org.ok("findStuckConversations").await[0].take();
    let found = problems(&org.ok(&format!("explainRouting userId={}", stuck["agentIds"].as_str().unwrap())).await);
    assert!(column(&found, "operation").contains(&"findStuckConversations".into()), "{found}");
    org.call("explainRouting").await.exits(2).says("give userId");
}

#[tokio::test]
async fn a_waiting_conversation_is_explained_and_each_finding_mends_its_check() {
    let org = Org::new().await;
    let email = org.ok("findStuckConversations include=email").await[0].take();
    let waiting = format!("explainRouting conversationId={}", email["conversationId"].as_str().unwrap());
    let found = problems(&org.ok(&waiting).await);
    assert!(column(&found, "finding").iter().any(|finding| finding.contains("lack Warranty Claims")), "{found}");

    let kim = org.create("users", json!({ "name": "Kim", "email": "kim@example.com" })).await;
    org.api("PATCH", &format!("users/{kim}"), json!({ "version": 1, "state": "inactive" })).await;
    let queue = email["queueIds"].as_str().unwrap();
    let of_kim = format!("explainRouting userId={kim} queueId={queue} mediaType=email");
    let found = problems(&org.ok(&of_kim).await);
    assert_eq!(column(&found, "check"), ["state", "membership", "presence", "routing-status", "skills", "language"]);
    for finding in found.as_array().unwrap() {
        mend(&org, finding, "").await;
    }
    org.api("PATCH", &format!("users/{kim}/queues/{queue}"), json!({ "joined": false })).await;
    let found = problems(&org.ok(&of_kim).await);
    assert_eq!(column(&found, "check"), ["joined"]);
    mend(&org, &found[0], "").await;
    assert_eq!([problems(&org.ok(&of_kim).await), problems(&org.ok(&waiting).await)], [json!([]), json!([])]);

    assert_eq!(column(&org.ok("explainRouting queueId=name:Warranty").await, "operation"), ["setQueueMembers"]);
    org.api("POST", &format!("conversations/{}/disconnect", email["conversationId"].as_str().unwrap()), Value::Null)
        .await;
    assert!(org.ok(&waiting).await[0]["finding"].as_str().unwrap().contains("it ended"));
}
