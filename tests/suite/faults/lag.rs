//! After a write, a stale read is "not yet": never "already so", "gone" or "someone else's".

use std::time::Duration;

use cordboard_runs::Bulk;
use cordboard_runs::RowOutcome::Applied;
use serde_json::json;

use super::network::Fate;
use super::org::{Org, rows, sheet};

#[tokio::test(start_paused = true)]
async fn undo_right_after_a_run_takes_it_back() {
    let org = Org::lagging();
    let (user, queue) = (org.user(2), org.queue("Support"));
    let everything = || {
        let lists = ["routing/wrapupcodes".to_owned(), format!("{}?showbrief=false", org.stores())];
        let mut listed: Vec<String> =
            lists.iter().flat_map(|list| org.api.list(list)).map(|one| one.to_string()).collect();
        listed.sort();
        (org.title(2), org.access(&user), org.api.get(&format!("routing/queues/{queue}"))["description"].take(), listed)
    };
    let before = everything();
    for (operation, params) in [
        ("patchUser", json!({ "userId": user, "body": { "title": "Coach" } })),
        ("putRoutingQueue", json!({ "queueId": queue, "body": { "description": "Ours" } })),
        ("postRoutingQueueMembers", json!({ "queueId": queue, "body": [{ "id": user }] })),
        ("setUserSkills", json!({ "userId": user, "skills": "*", "remove": true })),
        ("postRoutingWrapupcodes", json!({ "body": { "name": "Ours" } })),
        ("deleteFlowsDatatableRow", json!({ "datatableId": "name:Stores", "rowId": "007" })),
    ] {
        org.run(rows(operation, [params])).await.is(&[Applied]);
        org.undo().await.all_are(Applied);
        org.settle().await;
        assert_eq!(everything(), before, "{operation}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_write_that_lands_after_its_timeout_is_found_and_undone() {
    let org = Org::lagging();
    let before = org.title(2);
    org.at_write(0, Fate::late(Duration::from_secs(3)));
    org.run(org.retitle([2], "Coach")).await.is(&[Applied]);
    org.undo().await.is(&[Applied]);
    org.settle().await;
    assert_eq!((org.title(2), org.writes().len()), (before, 2));
}

#[tokio::test(start_paused = true)]
async fn undo_waits_for_a_killed_runs_write_that_is_still_on_its_way() {
    let org = Org::lagging();
    let before = org.title(2);
    org.at_write(0, Fate { delay: Duration::from_secs(6), ..Fate::KILLED_AFTER });
    assert!(org.unless_killed(org.run(org.retitle([2], "Coach"))).await.is_none());
    org.undo().await.is(&[Applied]);
    org.settle().await;
    assert_eq!(org.title(2), before);
}

#[tokio::test(start_paused = true)]
async fn a_name_is_found_right_after_a_kill_left_its_creation_unanswered() {
    for is_set in [true, false] {
        let org = Org::lagging();
        org.at_write(0, Fate::KILLED_AFTER);
        let creation = rows("postRoutingQueues", [json!({ "body": { "name": "Fresh" } })]);
        assert!(org.unless_killed(org.run(creation)).await.is_none());
        let edit = if is_set {
            let fields = [("description".to_owned(), "Ours".to_owned())];
            Bulk::of_fields(&org.client(), &org.journals(), "queue", "Fresh", &[], &fields).await.unwrap().0
        } else {
            sheet("putRoutingQueue", "queueId,description\nname:Fresh,Ours\n")
        };
        org.run(edit).await.is(&[Applied]);
    }
}

#[tokio::test(start_paused = true)]
async fn two_rows_for_one_queue_both_stay() {
    let org = Org::lagging();
    let queue = format!("routing/queues/{}", org.queue("Support"));
    let fields = || ["description", "callingPartyName"].map(|field| org.api.get(&queue)[field].take());
    let before = fields();
    let csv = "queueId,description,callingPartyName\nname:Support,First,\nname:Support,,Second\n";
    org.run(sheet("putRoutingQueue", csv)).await.is(&[Applied, Applied]);
    org.settle().await;
    assert_eq!(fields(), ["First", "Second"]);
    org.undo().await.is(&[Applied, Applied]);
    org.settle().await;
    assert_eq!(fields(), before);
}

#[tokio::test(start_paused = true)]
async fn two_runs_in_a_row_on_one_queue_both_stay() {
    let org = Org::lagging();
    let queue = org.queue("Support");
    for body in [json!({ "description": "First" }), json!({ "callingPartyName": "Second" })] {
        org.run(rows("putRoutingQueue", [json!({ "queueId": queue, "body": body })])).await.is(&[Applied]);
    }
    org.settle().await;
    let now = org.api.get(&format!("routing/queues/{queue}"));
    assert_eq!([&now["description"], &now["callingPartyName"]], ["First", "Second"]);
}

#[tokio::test(start_paused = true)]
async fn a_run_that_reverses_the_one_before_it_is_not_already_so() {
    let org = Org::lagging();
    let (title, queue) = (org.title(2), org.queue("Support"));
    let members = org.members(&queue);
    org.run(org.retitle([2], "Coach")).await.is(&[Applied]);
    org.run(org.retitle([2], &title)).await.is(&[Applied]);
    for remove in [false, true] {
        let params = json!({ "queueId": queue, "userIds": [org.user(1)], "remove": remove });
        org.run(rows("setQueueMembers", [params])).await.is(&[Applied]);
    }
    org.settle().await;
    assert_eq!((org.title(2), org.members(&queue)), (title, members));
}

#[tokio::test(start_paused = true)]
async fn every_write_of_a_copied_user_can_be_undone() {
    let org = Org::lagging();
    let report = org.run(org.copy(2)).await.is(&[Applied]);
    assert!(report.rows[0].steps.len() >= 8 && report.totals.irreversible == 0, "{}", report.lines());
    org.undo().await.all_are(Applied);
    org.settle().await;
    assert_eq!(org.user_with("kim@example.com"), None);
}

#[tokio::test(start_paused = true)]
async fn a_reply_lost_during_undo_is_not_someone_elses_change() {
    for lost in 0..8 {
        let org = Org::lagging();
        org.run(org.copy(2)).await.is(&[Applied]);
        org.at_write(lost, Fate::REPLY_LOST);
        org.undo().await.all_are(Applied);
        org.settle().await;
        assert_eq!(org.user_with("kim@example.com"), None, "write {lost}");
    }
}
