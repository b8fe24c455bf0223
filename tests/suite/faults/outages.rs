//! Outages, lost replies, refusals and kills leave a run that can be finished.

use std::collections::BTreeSet;
use std::time::Duration;

use cordboard_runs::RowOutcome::{Applied, Failed, Partial, Skipped, Unknown};
use cordboard_runs::Undo;
use serde_json::json;
use tokio::time::Instant;

use super::api::Sent;
use super::network::Fate;
use super::org::{Org, rows};

/// Every request gets 503 for this long, from the tenth write on.
fn break_down(org: &Org, length: Duration) {
    let (mut writes, mut end) = (0, None);
    org.hook(move |sent: &Sent| {
        writes += usize::from(sent.is_write());
        let is_down = writes >= 10 && Instant::now() < *end.get_or_insert(Instant::now() + length);
        if is_down { Fate::refused(503) } else { Fate::PASS }
    });
}

#[track_caller]
fn assert_each_was_retitled_once(org: &Org) {
    let users = org.api.list("users?state=any");
    assert!(users.iter().all(|user| user["title"] == "Coach" && user["version"] == 2));
}

#[tokio::test(start_paused = true)]
async fn one_second_of_503s_costs_a_few_rows_at_most() {
    let org = Org::with(300, Duration::ZERO);
    break_down(&org, Duration::from_secs(1));
    let totals = org.run(org.retitle(0..300, "Coach")).await.totals;
    assert!(totals.unknown == 0 && totals.failed <= 8, "{totals:?}");
    if totals.applied < 300 {
        org.resume().await;
    }
    assert_each_was_retitled_once(&org);
}

#[tokio::test(start_paused = true)]
async fn a_long_outage_stops_the_run_and_resuming_finishes_it() {
    let org = Org::with(60, Duration::from_secs(2));
    break_down(&org, Duration::from_secs(3600));
    let totals = org.run(org.retitle(0..60, "Coach")).await.totals;
    assert!(totals.stopped.is_some() && totals.can_resume, "{totals:?}");
    assert!(totals.unknown <= 8 && totals.left() >= 40, "{totals:?}");
    org.mend();
    let totals = org.resume().await.totals;
    assert_eq!((totals.applied + totals.done_earlier, totals.can_resume), (60, false), "{totals:?}");
    org.settle().await;
    assert_each_was_retitled_once(&org);
}

#[tokio::test(start_paused = true)]
async fn a_run_stops_early_when_every_row_is_forbidden() {
    let org = Org::with(60, Duration::ZERO);
    org.hook(|sent: &Sent| if sent.is_write() { Fate::refused(403) } else { Fate::PASS });
    let totals = org.run(org.retitle(0..60, "Coach")).await.totals;
    assert!(totals.stopped.is_some() && org.writes().len() <= 15, "{} writes, {totals:?}", org.writes().len());
    org.mend();
    org.resume().await;
    assert_each_was_retitled_once(&org);
}

#[tokio::test(start_paused = true)]
async fn a_few_forbidden_rows_stop_no_other() {
    let org = Org::with(40, Duration::ZERO);
    let forbidden: Vec<String> = (0..40).step_by(2).map(|user| format!("users/{}", org.user(user))).collect();
    org.hook(move |sent: &Sent| match sent.is_write() && forbidden.iter().any(|path| path == sent.path()) {
        true => Fate::refused(403),
        false => Fate::PASS,
    });
    let totals = org.run(org.retitle(0..40, "Coach")).await.totals;
    assert_eq!((totals.applied, totals.failed, totals.stopped), (20, 20, None));
}

#[tokio::test(start_paused = true)]
async fn a_lost_reply_is_settled_by_reading_and_not_by_sending_again() {
    let org = Org::lagging();
    for (operation, params) in [
        ("patchUser", json!({ "userId": org.user(2), "body": { "title": "Coach" } })),
        ("putRoutingQueue", json!({ "queueId": "name:Sales", "body": { "description": "Ours" } })),
        ("postRoutingQueueMembers", json!({ "queueId": "name:Support", "body": [{ "id": org.user(1) }] })),
        ("postUsers", json!({ "body": { "name": "Kim", "email": "kim@example.com" } })),
        ("postRoutingWrapupcodes", json!({ "body": { "name": "Ours" } })),
        ("postFlowsDatatableRows", json!({ "datatableId": "name:Stores", "body": { "key": "099" } })),
        ("deleteRoutingWrapupcode", json!({ "codeId": "name:Resolved" })),
    ] {
        let before = org.writes().len();
        org.at_write(0, Fate::REPLY_LOST);
        org.run(rows(operation, [params])).await.is(&[Applied]);
        assert_eq!(org.writes().len(), before + 1, "{operation}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_creation_that_only_a_read_showed_is_deleted_if_its_date_proves_it_or_undo_is_told_to() {
    // The sandbox's dates follow the real clock, so this comes before any wait.
    let org = Org::new();
    org.at_write(0, Fate::REPLY_LOST);
    org.run(rows("postRoutingWrapupcodes", [json!({ "body": { "name": "Ours" } })])).await.is(&[Applied]);
    org.undo().await.is(&[Applied]);

    org.at_write(0, Fate::REPLY_LOST);
    org.run(rows("postUsers", [json!({ "body": { "name": "Kim", "email": "kim@example.com" } })])).await.is(&[Applied]);
    org.undo().await.is(&[Skipped]);
    let mut undo = Undo::of(None);
    undo.overwrite = true;
    undo.apply(&org.client(), &org.journals(), drop).await.unwrap();
    assert_eq!(org.user_with("kim@example.com"), None);
}

#[tokio::test(start_paused = true)]
async fn a_write_that_an_outage_hides_from_reads_is_settled_by_resuming() {
    let org = Org::new();
    let mut is_down = false;
    org.hook(move |sent: &Sent| {
        is_down |= sent.is_write();
        match is_down {
            true if sent.is_write() => Fate::REPLY_LOST,
            true => Fate::refused(503),
            false => Fate::PASS,
        }
    });
    assert!(org.run(org.retitle([2], "Coach")).await.is(&[Unknown]).totals.can_resume);
    org.mend();
    org.resume().await.is(&[Applied]);
    assert_eq!(org.writes().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_row_that_follows_a_failed_one_on_the_same_field_waits_for_it_and_blames_nobody() {
    for last in ["Lead".to_owned(), Org::new().title(2)] {
        let org = Org::new();
        let retitle = |title| json!({ "userId": org.user(2), "body": { "title": title } });
        org.at_write(0, Fate::refused(503));
        let report = org.run(rows("patchUser", ["Coach", &last].map(retitle))).await.is(&[Failed, Failed]);
        assert!(!report.lines().contains("someone"), "{}", report.lines());
        org.resume().await.is(&[Applied, Applied]);
        assert_eq!(org.title(2), last);
    }
}

#[tokio::test(start_paused = true)]
async fn a_stale_version_whose_second_read_fails_is_resumed() {
    let org = Org::new();
    let (api, user, mut is_down) = (org.api.clone(), org.user(2), false);
    org.hook(move |sent: &Sent| {
        if sent.is_write() {
            api.edit_user(&user, json!({ "department": "Theirs" }));
            is_down = true;
        }
        if is_down && !sent.is_write() { Fate::refused(503) } else { Fate::PASS }
    });
    let mut bulk = org.retitle([2], "Coach");
    bulk.source = Some("rows.csv".into());
    assert!(org.run(bulk).await.is(&[Failed]).totals.can_resume);
    org.mend();
    org.resume().await.is(&[Applied]);
    assert_eq!(org.title(2), "Coach");
}

#[tokio::test(start_paused = true)]
async fn a_namesake_that_was_there_before_does_not_settle_a_creation() {
    let org = Org::new();
    let theirs = org.api.create("authorization/roles", json!({ "name": "Twin" }));
    org.at_write(0, Fate::REQUEST_LOST);
    let report = org.run(rows("postAuthorizationRoles", [json!({ "body": { "name": "Twin" } })])).await;
    let twins = || org.api.list("authorization/roles").iter().filter(|role| role["name"] == "Twin").count();
    assert_eq!(report.totals.applied, twins() as u64 - 1, "{}", report.lines());
    // It may refuse, since there may be nothing to undo.
    let _ = Undo::of(None).apply(&org.client(), &org.journals(), drop).await;
    assert!(org.api.find(&format!("authorization/roles/{theirs}")).is_some());
}

#[tokio::test(start_paused = true)]
async fn a_write_that_no_read_can_settle_stays_unknown_and_is_not_sent_again() {
    let org = Org::new();
    let list = org.api.create("outbound/contactlists", json!({ "name": "Leads", "columnNames": ["phone"] }));
    org.at_write(0, Fate::KILLED_AFTER);
    let contact = json!({ "contactListId": list, "body": [{ "data": { "phone": "1" } }] });
    assert!(org.unless_killed(org.run(rows("postOutboundContactlistContacts", [contact]))).await.is_none());
    org.resume().await.is(&[Unknown]);
    assert_eq!(org.writes().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_task_killed_at_any_write_is_finished_by_resuming() {
    let whole = Org::new();
    whole.run(whole.copy(2)).await.is(&[Applied]);
    for (write, fate) in (0..whole.writes().len()).flat_map(|at| [(at, Fate::KILLED_BEFORE), (at, Fate::KILLED_AFTER)])
    {
        let org = Org::lagging();
        org.at_write(write, fate);
        assert!(org.unless_killed(org.run(org.copy(2))).await.is_none());
        let report = org.resume().await;
        assert_eq!(
            report.totals.applied + report.totals.done_earlier,
            1,
            "write {write}, {fate:?}: {}",
            report.lines()
        );
        org.settle().await;
        assert_eq!(org.access(&org.user_with("kim@example.com").unwrap()), org.access(&org.user(2)));
        assert_eq!(org.writes().len(), whole.writes().len() + usize::from(!fate.lands), "write {write}, {fate:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_task_with_one_step_failed_is_resumed_from_that_step() {
    let org = Org::new();
    org.hook(|sent: &Sent| if sent.path().ends_with("routingskills/bulk") { Fate::refused(403) } else { Fate::PASS });
    let report = org.run(org.copy(2)).await.is(&[Partial]);
    assert!(report.totals.can_resume);
    let before = org.writes().len();
    org.mend();
    org.resume().await.is(&[Applied]);
    let kim = org.user_with("kim@example.com").unwrap();
    let paths: BTreeSet<String> = org.writes()[before..].iter().map(|sent| sent.path().to_owned()).collect();
    assert_eq!(paths, BTreeSet::from([format!("users/{kim}/routingskills/bulk")]));
    assert_eq!(org.access(&kim), org.access(&org.user(2)));
}

/// On the real clock, which the sandbox's dates follow.
#[tokio::test]
async fn an_object_made_after_a_lost_request_has_had_its_time_is_not_the_runs() {
    let org = Org::new();
    org.at_write(0, Fate::REQUEST_LOST);
    org.run(rows("postRoutingQueues", [json!({ "body": { "name": "Nights" } })])).await.is(&[Failed]);
    let theirs = org.api.create("routing/queues", json!({ "name": "Nights" }));
    org.resume().await.is(&[Unknown]);
    org.undo().await;
    assert!(org.api.find(&format!("routing/queues/{theirs}")).is_some());
}

#[tokio::test(start_paused = true)]
async fn a_bare_undo_does_not_pass_over_a_run_whose_write_may_have_landed_late() {
    let org = Org::new();
    org.run(org.retitle([1], "Wanted")).await.is(&[Applied]);
    org.at_write(0, Fate::REQUEST_LOST);
    org.run(org.retitle([2], "Lost")).await.is(&[Failed]);
    org.undo().await;
    assert_eq!(org.title(1), "Wanted");
}
