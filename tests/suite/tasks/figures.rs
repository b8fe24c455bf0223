//! Each figure of a report, against one counted here from the segments of the conversations' details.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde_json::{Value, json};

use super::org::{ANA, Org, Then, column, forbidden};

const AGGREGATES: &str = "postAnalyticsConversationsAggregatesQuery";
const ALWAYS: &str = "2000-01-01T00:00:00Z/2100-01-01T00:00:00Z";

/// One thing that happened, with its length in milliseconds where it has one.
struct Fact {
    name: &'static str,
    at: i64,
    length: i64,
    /// `queueId`, `userId`, `mediaType` and `wrapupCodeId`, as rows name them.
    about: Value,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn moment(text: &Value) -> Option<i64> {
    Some(text.as_str()?.parse::<Timestamp>().unwrap().as_millisecond())
}

async fn details(org: &Org) -> Value {
    org.ok(&format!("postAnalyticsConversationsDetailsJobs body.interval={ALWAYS} --wait")).await
}

/// It reads no metric, since those are what the platform's aggregates are made of.
fn facts(conversations: &Value) -> Vec<Fact> {
    let mut facts = Vec::new();
    for conversation in list(conversations) {
        let people = list(&conversation["participants"]);
        let segments = |who: &'_ Value| list(&who["sessions"][0]["segments"]).to_vec();
        let answer = |who: &Value| {
            let talk = segments(who).into_iter().find(|segment| segment["segmentType"] == "interact");
            talk.filter(|_| who["purpose"] == "agent").and_then(|talk| moment(&talk["segmentStart"]))
        };
        let mut queued = 0;
        for who in people {
            let own = segments(who);
            let (start, end) = (moment(&own[0]["segmentStart"]).unwrap(), moment(&own[own.len() - 1]["segmentEnd"]));
            let about = json!({
                "queueId": own[0]["queueId"], "userId": who["userId"], "mediaType": who["sessions"][0]["mediaType"],
                "wrapupCodeId": own[own.len() - 1]["wrapUpCode"],
            });
            let mut add = |name, at, length| facts.push(Fact { name, at, length, about: about.clone() });
            match (who["purpose"].as_str().unwrap(), answer(who), end) {
                ("acd", ..) => {
                    queued = start;
                    add("offered", start, 0);
                    if let Some(end) = end.filter(|_| people.iter().all(|other| answer(other) != end)) {
                        add("abandoned", end, 0);
                    }
                }
                ("agent", None, Some(end)) => add("notAnswered", end, 0),
                ("agent", Some(answered), _) => {
                    add("answered", answered, answered - queued);
                    if answered - queued <= if about["mediaType"] == "email" { 86_400_000 } else { 20_000 } {
                        add("inTime", answered, 0);
                    }
                    let Some(end) = end else { continue };
                    add("handled", end, end - answered);
                    let last_talk = own.iter().rfind(|segment| segment["segmentType"] == "interact").unwrap();
                    let hung_up = moment(&last_talk["segmentEnd"]).unwrap();
                    if last_talk["disconnectType"] == "transfer" {
                        add("transferred", hung_up, 0);
                    }
                    for segment in &own {
                        let length =
                            moment(&segment["segmentEnd"]).unwrap() - moment(&segment["segmentStart"]).unwrap();
                        match segment["segmentType"].as_str().unwrap() {
                            "interact" => add("talk", hung_up, length),
                            "hold" => add("hold", hung_up, length),
                            "wrapup" => add("wrapup", end, length),
                            _ => {}
                        }
                    }
                }
                _ => {}
            }
        }
    }
    facts
}

/// Checks every figure that the rows have, and that no `counted` of their period is in no row or in two.
fn check(rows: &Value, facts: &[Fact], counted: &str) {
    let period = |row: &Value| moment(&row["from"]).unwrap()..moment(&row["to"]).unwrap();
    for row in list(rows) {
        let is_own = |fact: &&Fact| {
            let agrees = |(key, value): (&String, &Value)| row.get(key).is_none_or(|own| own == value);
            period(row).contains(&fact.at) && fact.about.as_object().unwrap().iter().all(agrees)
        };
        let own: Vec<&Fact> = facts.iter().filter(is_own).collect();
        let count = |name: &str| own.iter().filter(|fact| fact.name == name).count() as f64;
        let seconds =
            |name: &str| own.iter().filter(|fact| fact.name == name).map(|fact| fact.length).sum::<i64>() as f64 / 1e3;
        let counts = ["offered", "answered", "abandoned", "transferred", "handled", "notAnswered"]
            .map(|name| (name, count(name)));
        let others = [
            ("serviceLevelPercent", 100.0 * count("inTime") / (count("answered") + count("abandoned"))),
            ("averageAnswerSeconds", seconds("answered") / count("answered")),
            ("averageHandleSeconds", seconds("handled") / count("handled")),
            ("talkSeconds", seconds("talk")),
            ("holdSeconds", seconds("hold")),
            ("wrapupSeconds", seconds("wrapup")),
        ];
        for (name, expected) in counts.into_iter().chain(others).filter(|(name, _)| row.get(name).is_some()) {
            let rounding = if name.ends_with("Percent") { 0.0051 } else { 0.00051 };
            let holds = row[name].as_f64().map_or(expected.is_nan(), |given| (given - expected).abs() < rounding);
            assert!(holds, "{name} should be {expected} in {row}");
        }
    }
    let (start, end) =
        (list(rows).iter().map(|row| period(row).start).min(), list(rows).iter().map(|row| period(row).end).max());
    let all =
        facts.iter().filter(|fact| fact.name == counted && (start.unwrap()..end.unwrap()).contains(&fact.at)).count();
    assert!(all > 0);
    assert_eq!(list(rows).iter().map(|row| row[counted].as_u64().unwrap()).sum::<u64>(), all as u64);
}

#[tokio::test]
async fn every_figure_equals_one_counted_from_the_details() {
    let org = Org::new().await;
    let facts = facts(&details(&org).await);
    for name in ["abandoned", "transferred", "notAnswered", "hold", "inTime"] {
        assert!(facts.iter().any(|fact| fact.name == name), "the org has no {name}");
    }
    for rest in
        ["from=70d", "from=35d by=media by=day timeZone=Asia/Kathmandu", "from=9d by=interval", "from=3d minutes=50"]
    {
        for (task, counted) in
            [("reportQueues", "offered"), ("reportAgents", "handled"), ("reportWrapupCodes", "handled")]
        {
            check(&org.ok(&format!("{task} {rest}")).await, &facts, counted);
        }
    }
    let rows = org.ok("reportQueues").await;
    let idle = list(&rows).iter().find(|row| row["queue"] == "Warranty").unwrap();
    assert_eq!([&idle["offered"], &idle["averageHandleSeconds"]], [&json!(0), &Value::Null]);
    assert!(column(&org.ok("reportWrapupCodes").await, "wrapupCode").contains(&"Resolved".into()));
}

#[tokio::test]
async fn time_in_each_presence_equals_that_in_the_users_details() {
    let org = Org::new().await;
    let users = org.ok(&format!("postAnalyticsUsersDetailsQuery body.interval={ALWAYS} --all")).await;
    let rows = org.ok("reportAgents from=5d to=1h by=day timeZone=America/Chicago").await;
    assert!(list(&rows).len() > 55 * 3);
    for row in list(&rows) {
        let user = list(&users).iter().find(|user| user["userId"] == row["userId"]).unwrap();
        let mut seconds: BTreeMap<String, i64> = BTreeMap::new();
        for record in list(&user["primaryPresence"]) {
            let start = moment(&record["startTime"]).max(moment(&row["from"])).unwrap();
            let end = moment(&record["endTime"]).unwrap_or(i64::MAX).min(moment(&row["to"]).unwrap());
            let name = record["systemPresence"].as_str().unwrap().to_lowercase().replace("_q", "Q");
            *seconds.entry(format!("{name}Seconds")).or_default() += (end - start).max(0) / 1000;
        }
        assert!(seconds.iter().all(|(name, expected)| row[name] == *expected as f64), "{seconds:?} in {row}");
    }

    org.hook(|sent| if sent.name == "postAnalyticsUsersAggregatesQuery" { forbidden() } else { Then::Pass });
    let rows = org.call(&format!("reportAgents userId={ANA}")).await.exits(4).says("presence is blank").json();
    assert!(rows[0]["onQueueSeconds"].is_null() && rows[0]["handled"].is_number());
}

/// The org is a data file with a call every 20 minutes around each of 2025's changes in New York.
#[tokio::test]
async fn a_day_on_which_the_clocks_change_has_23_or_25_hours() {
    let starts = ["2025-03-07T00:00:30Z", "2025-10-31T00:00:30Z"].map(|start| moment(&start.into()).unwrap());
    let call = |(number, start): (usize, i64)| {
        let id = format!("{number:08}-0000-4000-a000-000000000000");
        let (dequeued, end) = (start + 13_000 + number as i64 % 7 * 4_000, start + 100_000 + number as i64 * 1_700);
        json!([id, { "id": id, "start": start, "dequeued": dequeued, "end": end, "queue": "q", "agent": "u", "wrapupCode": "w" }])
    };
    let calls = starts.into_iter().flat_map(|first| (0..5 * 72).map(move |step| first + step * 1_200_000));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("org.json");
    let mut file: Value = serde_json::from_str(include_str!("../../../sandbox/tests/data/org-version-1.json")).unwrap();
    file["collections"]["/api/v2/conversations"] = calls.enumerate().map(call).collect();
    std::fs::write(&path, file.to_string()).unwrap();
    let org = Org::with(|options| options.data = Some(path)).await;
    let facts = facts(&details(&org).await);

    for (from, to, hours) in [("2025-03-08", "2025-03-10", 23), ("2025-11-01", "2025-11-03", 25)] {
        let line = format!("reportQueues from={from} to={to} timeZone=America/New_York");
        let days = org.ok(&format!("{line} by=day")).await;
        assert_eq!(column(&days, "offered"), [72, hours * 3, 72].map(|calls| calls.to_string()));
        assert_eq!((days[0]["day"].as_str(), &days[0]["to"]), (Some(from), &days[1]["from"]));
        let intervals = org.ok(&format!("{line} minutes=60")).await;
        assert_eq!(list(&intervals).len(), 48 + hours);
        for rows in [days, intervals, org.ok(&format!("{line} minutes=120")).await, org.ok(&line).await] {
            check(&rows, &facts, "offered");
        }
    }
    check(
        &org.ok("reportAgents from=2025-03-01 to=2025-11-30 by=day timeZone=America/New_York").await,
        &facts,
        "handled",
    );
}

#[tokio::test]
async fn words_name_whole_days_of_the_zone() {
    let (org, zone) = (Org::new().await, TimeZone::get("Pacific/Auckland").unwrap());
    let today = zone.to_datetime(Timestamp::now()).date();
    let (monday, first) = (today - i64::from(today.weekday().to_monday_zero_offset()).days(), today.first_of_month());
    for (params, from, to) in [
        ("period=yesterday", today - 1.day(), today),
        ("from=Yesterday to=yesterday", today - 1.day(), today),
        ("period=last␣week", monday - 7.days(), monday),
        ("from=last-month to=last_month", first - 1.month(), first),
        ("to=yesterday", today - 7.days(), today),
    ] {
        let rows = org.ok(&format!("reportQueues {params} --time-zone Pacific/Auckland")).await;
        let expected = [from, to].map(|date| zone.to_timestamp(date.into()).unwrap().to_string());
        assert_eq!([&rows[0]["from"], &rows[0]["to"]], [&expected[0], &expected[1]], "{params}");
    }
    assert_eq!(list(&org.ok("findConversations period=yesterday timeZone=UTC").await).len(), 8);
    assert_eq!(org.ok("findChanges period=yesterday").await, json!([]));
    for (params, cause) in [
        ("period=fortnight", "last week"),
        ("period=today from=2d", "not both"),
        ("by=year", "media, day, interval"),
        ("minutes=1", "from 15"),
        ("from=2y by=interval", "over 10000"),
        ("queueIds=Sales", "name:Sales"),
    ] {
        org.call(&format!("reportQueues {params}")).await.exits(2).says(cause);
    }
}

#[tokio::test]
async fn long_periods_and_lists_are_split_and_a_failed_part_gives_no_sum() {
    let org = Org::with(|options| options.users = 250).await;
    let users = column(&org.ok("getUsers --all").await, "id");
    let twice = [users.clone(), users.iter().map(|id| id.to_uppercase()).collect()].concat();
    let rows = org.call_with("reportAgents from=40d", json!({ "userIds": twice })).await.exits(0).json();
    assert_eq!((list(&rows).len(), org.sent(AGGREGATES).len()), (users.len(), 2 * 3));
    check(&rows, &facts(&details(&org).await), "handled");

    let mut queries = 0;
    org.hook(move |sent| {
        queries += usize::from(sent.name == AGGREGATES);
        if queries > 1 { forbidden() } else { Then::Pass }
    });
    assert_eq!(org.call("reportQueues from=40d").await.exits(1).stdout, "");
}

#[tokio::test]
async fn a_row_leads_to_the_conversations_behind_its_figures() {
    let org = Org::new().await;
    for (task, outcomes) in [
        ("reportQueues from=40d by=media", &["answered", "abandoned", "transferred"][..]),
        ("reportAgents from=40d", &["notAnswered"]),
        ("reportWrapupCodes from=40d", &["handled"]),
    ] {
        let rows = org.ok(task).await;
        for outcome in outcomes {
            for row in list(&rows).iter().filter(|row| row[outcome] != 0).take(3) {
                let keys = ["from", "to", "queueId", "userId", "mediaType", "wrapupCodeId"].into_iter();
                let params = keys.filter_map(|key| Some((key, row.get(key)?.clone()))).collect();
                let found =
                    org.call_with(&format!("findConversations outcome={outcome}"), params).await.exits(0).json();
                assert_eq!(row[outcome], list(&found).len(), "{outcome} of {row}");
            }
        }
    }
}

#[tokio::test]
async fn queues_now_counts_what_waits_and_who_is_on_queue_in_two_calls() {
    let org = Org::new().await;
    let rows = org.ok("reportQueuesNow").await;
    assert_eq!(["getRoutingQueues", "postAnalyticsQueuesObservationsQuery"].map(|name| org.sent(name).len()), [1, 1]);
    let facts = facts(&details(&org).await);
    for row in list(&rows) {
        let own = |name| facts.iter().filter(move |fact| fact.name == name && fact.about["queueId"] == row["queueId"]);
        assert_eq!(row["waiting"], own("offered").count() - own("answered").count() - own("abandoned").count());
        assert_eq!(row["interacting"], own("answered").count() - own("handled").count());
        assert_eq!(row["longestWaitSeconds"].as_i64() > Some(86_400), row["waiting"] == 1);
        assert_eq!(row["longestWaitSeconds"].is_null(), row["waiting"] == 0);
        let path =
            format!("routing/queues/{}/members?joined=true&expand=routingStatus", row["queueId"].as_str().unwrap());
        let statuses = column(&org.list(&path).await, "routingStatus.status");
        let count = |status: &str| statuses.iter().filter(|own| *own == status).count();
        let expected =
            [statuses.len() - count("OFF_QUEUE"), count("IDLE"), count("INTERACTING"), count("NOT_RESPONDING")];
        assert_eq!(["onQueue", "idle", "busy", "notResponding"].map(|key| &row[key]), expected);
    }
    assert!(column(&rows, "waiting").contains(&"1".into()));
    assert_eq!(column(&org.ok("reportQueuesNow mediaType=voice").await, "waiting"), ["0"; 7]);
}
