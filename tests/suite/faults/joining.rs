//! Rows share requests where there is a bulk route, and long lists are split. Outcomes and undo stay per row.

use std::time::Duration;

use cordboard_runs::Bulk;
use cordboard_runs::RowOutcome::{Applied, Failed, Unchanged};
use serde_json::{Value, json};

use super::api::{Sent, items, text};
use super::network::Fate;
use super::org::{Org, rows, sheet};

fn empty_queue(org: &Org) -> String {
    org.api.create("routing/queues", json!({ "name": "Empty" }))
}

fn add(org: &Org, queue: &str, users: impl Iterator<Item = usize>) -> Bulk {
    rows("postRoutingQueueMembers", users.map(|user| json!({ "queueId": queue, "body": [{ "id": org.user(user) }] })))
}

/// How many items each write had, most first.
fn sizes(writes: &[Sent]) -> Vec<usize> {
    let mut sizes: Vec<usize> =
        writes.iter().map(|sent| items(sent.body.get("memberIds").unwrap_or(&sent.body)).len()).collect();
    sizes.sort_by(|left, right| right.cmp(left));
    sizes
}

#[tokio::test(start_paused = true)]
async fn queue_members_go_a_hundred_to_a_call_and_are_undone_row_by_row() {
    let org = Org::with(250, Duration::ZERO);
    let queue = empty_queue(&org);
    org.api.call("POST", &format!("routing/queues/{queue}/members"), json!([{ "id": org.user(7) }]));
    let mut outcomes = [Applied; 250];
    outcomes[7] = Unchanged;
    org.run(add(&org, &queue, 0..250)).await.is(&outcomes);
    assert_eq!((sizes(&org.writes()), org.members(&queue).len()), (vec![100, 100, 49], 250));
    assert!(org.requests().len() <= 15, "{} calls", org.requests().len());

    org.undo().await.is(&[Applied; 249]);
    assert_eq!((org.members(&queue), org.writes().len()), (vec![org.user(7)], 6));
}

#[tokio::test(start_paused = true)]
async fn rows_of_set_queue_members_share_their_writes_and_their_reads_of_the_queue() {
    let org = Org::with(120, Duration::ZERO);
    let queue = empty_queue(&org);
    let params = (0..120).map(|user| json!({ "queueId": queue, "userIds": [org.user(user)] }));
    org.run(rows("setQueueMembers", params)).await.all_are(Applied);
    assert_eq!((sizes(&org.writes()), org.members(&queue).len()), (vec![100, 20], 120));
    let reads = org.requests().iter().filter(|sent| !sent.is_write() && sent.path().contains(&queue)).count();
    assert!(reads <= 6, "the queue was read {reads} times");
    assert!(org.requests().len() < 20, "{} calls", org.requests().len());
}

#[tokio::test(start_paused = true)]
async fn one_bad_row_of_a_joined_request_fails_alone() {
    let org = Org::with(40, Duration::ZERO);
    let queue = empty_queue(&org);
    let plan = org.plan(add(&org, &queue, 0..40)).await;
    org.api.call("DELETE", &format!("users/{}", org.user(17)), Value::Null);
    let mut outcomes = [Applied; 40];
    outcomes[17] = Failed;
    org.apply(plan).await.is(&outcomes);
    assert_eq!(org.members(&queue).len(), 39);
    assert!(org.writes().len() < 20, "{:?}", sizes(&org.writes()));
    org.undo().await.is(&[Applied; 39]);
    assert_eq!(org.members(&queue), [""; 0]);
}

#[tokio::test(start_paused = true)]
async fn a_joined_request_whose_reply_is_lost_is_settled_for_every_row() {
    let org = Org::lagging();
    let queue = empty_queue(&org);
    org.settle().await;
    org.at_write(0, Fate::REPLY_LOST);
    org.run(add(&org, &queue, 0..12)).await.all_are(Applied);
    assert_eq!(sizes(&org.writes()), [12]);
}

#[tokio::test(start_paused = true)]
async fn skills_go_fifty_to_a_call_whether_in_many_rows_or_in_one() {
    let org = Org::new();
    let skill = |number| json!({ "id": org.api.create("routing/skills", json!({ "name": format!("S{number}") })), "proficiency": 2 });
    let (skills, user): (Vec<Value>, _) = ((0..120).map(skill).collect(), org.user(2));
    let before = org.access(&user);
    for bulk in [
        rows("postUserRoutingskills", skills.iter().map(|skill| json!({ "userId": user, "body": skill }))),
        rows("patchUserRoutingskillsBulk", [json!({ "userId": user, "body": skills })]),
    ] {
        let earlier = org.writes().len();
        org.run(bulk).await.all_are(Applied);
        assert_eq!(sizes(&org.writes()[earlier..]), [50, 50, 20]);
        assert_eq!(org.access(&user).len(), before.len() + 120);
        org.undo().await.all_are(Applied);
        assert_eq!(org.access(&user), before);
    }
}

#[tokio::test(start_paused = true)]
async fn one_long_list_of_members_is_split() {
    let org = Org::with(130, Duration::from_secs(2));
    let queue = empty_queue(&org);
    let group = json!({ "name": "Empty", "type": "official", "visibility": "public", "rulesVisible": true });
    let (group, ids) = (org.api.create("groups", group), (0..130).map(|user| org.user(user)).collect::<Vec<_>>());
    org.settle().await;
    let members: Vec<Value> = ids.iter().map(|id| json!({ "id": id })).collect();
    org.run(rows("postRoutingQueueMembers", [json!({ "queueId": queue, "body": members })])).await.is(&[Applied]);
    assert_eq!(sizes(&org.writes()), [100, 30]);
    org.run(rows("postGroupMembers", [json!({ "groupId": group, "body": { "memberIds": ids } })])).await.is(&[Applied]);
    org.settle().await;
    assert_eq!(org.members(&queue).len(), 130);
    assert_eq!(org.api.get(&format!("groups/{group}"))["memberCount"], 130);
}

/// Loads contacts from a sheet that names their list only in the path. Gives the path of each row's.
async fn load_contacts(org: &Org, count: usize) -> Vec<String> {
    let list = org.api.create("outbound/contactlists", json!({ "name": "Leads", "columnNames": ["phone"] }));
    let lines: String = (0..count).map(|row| format!("name:Leads,line-{row}\n")).collect();
    let bulk = sheet("postOutboundContactlistContacts", &format!("contactListId,data.phone\n{lines}"));
    let report = org.run(bulk).await.all_are(Applied);
    assert!(org.writes().iter().flat_map(|sent| items(&sent.body)).all(|contact| contact["contactListId"] == *list));
    let replies = report.rows.iter().map(|row| row.body.as_ref().unwrap().decode::<Value>().unwrap());
    replies.map(|reply| format!("outbound/contactlists/{list}/contacts/{}", text(&reply[0]["id"]))).collect()
}

#[tokio::test(start_paused = true)]
async fn contacts_go_a_thousand_to_a_call_and_each_row_has_its_own_reply() {
    let org = Org::new();
    let contacts = load_contacts(&org, 1010).await;
    assert_eq!(sizes(&org.writes()), [1000, 10]);
    for row in [0, 999, 1000, 1009] {
        assert_eq!(org.api.get(&contacts[row])["data"]["phone"], format!("line-{row}"));
    }
}

#[tokio::test(start_paused = true)]
async fn loaded_contacts_are_undone_but_for_one_that_was_edited() {
    let org = Org::new();
    let contacts = load_contacts(&org, 20).await;
    org.api.edit(&contacts[5], "data.phone", "Theirs");
    let totals = org.undo().await.totals;
    assert_eq!((totals.applied, totals.skipped), (19, 1));
    assert_eq!(Vec::from_iter(contacts.iter().filter(|path| org.api.find(path).is_some())), [&contacts[5]]);
}
