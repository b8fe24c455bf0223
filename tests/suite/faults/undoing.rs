//! Undo puts back what it can, leaves other people's work alone, and says which is which.

use bytes::Bytes;
use cordboard::Remedy;
use cordboard_runs::RowOutcome::{Applied, Irreversible, Skipped};
use cordboard_runs::Undo;
use http::Response;
use serde_json::{Value, json};

use super::api::{Api, Sent, items, text};
use super::network::{Fate, Hook};
use super::org::{Org, rows, shell_at};
use crate::support::assert_has;

/// A platform that trims text, lowercases emails and has its own order for lists.
struct Tidying(Fate);

impl Hook for Tidying {
    fn fate(&mut self, sent: &mut Sent) -> Fate {
        for (field, value) in sent.body.as_object_mut().filter(|_| sent.method == "PATCH").into_iter().flatten() {
            match value {
                Value::String(email) if field == "email" => *email = email.to_lowercase(),
                Value::String(text) => *text = text.trim().to_owned(),
                Value::Array(list) => list.reverse(),
                _ => {}
            }
        }
        if sent.is_write() { std::mem::replace(&mut self.0, Fate::PASS) } else { Fate::PASS }
    }
}

#[tokio::test(start_paused = true)]
async fn the_platforms_own_tidying_is_nobodys_edit() {
    for fate in [Fate::PASS, Fate::REPLY_LOST] {
        let org = Org::lagging();
        let fields = || {
            let user = org.api.get(&format!("users/{}?expand=certifications", org.user(2)));
            (["title", "email", "addresses"].map(|field| user[field].clone()), items(&user["certifications"]).to_vec())
        };
        let (before, phone) =
            (fields(), |kind, number| json!({ "mediaType": "PHONE", "type": kind, "address": number }));
        org.hook(Tidying(fate));
        let body = json!({
            "title": " Coach ", "email": "New.Name@Example.com", "certifications": ["A", "B"],
            "addresses": [phone("WORK", "+13175550101"), phone("MOBILE", "+13175550102")],
        });
        org.run(rows("patchUser", [json!({ "userId": org.user(2), "body": body })])).await.is(&[Applied]);
        org.undo().await.is(&[Applied]);
        org.settle().await;
        assert_eq!(fields(), before, "{fate:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn someones_edit_is_skipped_until_undo_is_told_to_overwrite_it() {
    let org = Org::new();
    let before = [org.title(2), org.title(3)];
    org.run(org.retitle([2, 3], "Coach")).await.is(&[Applied, Applied]);
    org.api.edit_user(&org.user(2), json!({ "title": "Theirs" }));
    org.api.edit_user(&org.user(3), json!({ "department": "Theirs" }));
    let report = org.undo().await.is(&[Applied, Skipped]);
    assert_eq!(report.rows[1].error.as_ref().unwrap().remedy(), Some(&Remedy::Overwrite));
    assert_eq!([org.title(2), org.title(3)], ["Theirs", &before[1]]);
    assert_eq!(org.api.get(&format!("users/{}", org.user(3)))["department"], "Theirs");

    let overwrite = async || {
        let mut undo = Undo::of(None);
        undo.overwrite = true;
        undo.plan(&org.client(), &org.journals(), drop).await.unwrap()
    };
    let plan = overwrite().await;
    let step: Value = plan.steps()[0].to_json().decode().unwrap();
    assert_eq!(step["changes"], json!([{ "field": "title", "before": "Theirs", "after": before[0] }]));
    // It overwrites what it showed, and nothing later.
    org.api.edit_user(&org.user(2), json!({ "title": "Theirs again" }));
    org.apply(plan).await;
    assert_eq!(org.title(2), "Theirs again");
    org.apply(overwrite().await).await;
    assert_eq!(org.title(2), before[0]);
}

#[tokio::test(start_paused = true)]
async fn a_deleted_table_row_comes_back() {
    let org = Org::new();
    let table = || {
        let mut rows = org.api.list(&format!("{}?showbrief=false", org.stores()));
        rows.sort_by_key(|row| text(&row["key"]));
        rows
    };
    let before = table();
    let kept = [json!({ "key": "007" }), json!({ "key": "012" })];
    for (operation, params) in [
        ("deleteFlowsDatatableRow", json!({ "datatableId": "name:Stores", "rowId": "a/b #1" })),
        ("importDatatable", json!({ "datatableId": "name:Stores", "rows": kept, "deleteMissing": true })),
    ] {
        assert_eq!(org.run(rows(operation, [params])).await.is(&[Applied]).totals.irreversible, 0);
        assert_ne!(table(), before);
        org.undo().await.all_are(Applied);
        assert_eq!(table(), before, "{operation}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_removed_role_comes_back_in_its_divisions() {
    let org = Org::new();
    let (user, agent) = (org.user(2), org.api.id_of("authorization/roles", "Agent"));
    let europe = org.api.id_of("authorization/divisions", "Europe");
    org.api.call("POST", &format!("authorization/subjects/{user}/divisions/{europe}/roles/{agent}"), Value::Null);
    let before = org.access(&user);
    for (operation, params) in [
        ("putUserRoles", json!({ "subjectId": user, "body": ["name:Employee", "name:Viewer"] })),
        ("putAuthorizationRoleUsersRemove", json!({ "roleId": agent, "body": [user] })),
    ] {
        org.run(rows(operation, [params])).await.is(&[Applied]);
        assert!(org.access(&user).iter().all(|held| !held.contains("Agent")));
        org.undo().await.all_are(Applied);
        assert_eq!(org.access(&user), before, "{operation}");
    }
}

#[tokio::test(start_paused = true)]
async fn deleted_configuration_is_created_again_and_the_plan_says_that_its_id_is_new() {
    let org = Org::new();
    let body = json!({ "name": "Spare", "description": "Kept", "acwSettings": { "wrapupPrompt": "OPTIONAL" } });
    let id = org.api.create("routing/queues", body);
    let plan = org.plan(rows("deleteRoutingQueue", [json!({ "queueId": id })])).await;
    assert_has(plan.steps()[0].to_json(), "new id");
    org.apply(plan).await.is(&[Applied]);

    let plan = Undo::of(None).plan(&org.client(), &org.journals(), drop).await.unwrap();
    assert_has(plan.steps()[0].to_json(), "new id");
    org.apply(plan).await;
    let queue = org.api.get(&format!("routing/queues/{}", org.queue("Spare")));
    assert_ne!(queue["id"], id);
    assert_eq!([&queue["description"], &queue["acwSettings"]["wrapupPrompt"]], ["Kept", "OPTIONAL"]);
}

#[tokio::test(start_paused = true)]
async fn an_undo_that_is_killed_between_adding_a_member_and_setting_their_ring_goes_on() {
    let org = Org::lagging();
    let (queue, user) = (org.queue("Billing"), org.user(2));
    let members = format!("routing/queues/{queue}/members");
    org.api.call("PATCH", &format!("{members}/{user}"), json!({ "ringNumber": 3 }));
    org.settle().await;
    org.run(rows("deleteRoutingQueueMember", [json!({ "queueId": queue, "memberId": user })])).await.is(&[Applied]);
    org.at_write(0, Fate::KILLED_AFTER);
    assert!(org.unless_killed(org.undo()).await.is_none());
    org.undo().await.is(&[Applied]);
    org.settle().await;
    assert_eq!(org.api.list(&members).iter().find(|member| member["id"] == *user).unwrap()["ringNumber"], 3);
}

#[tokio::test(start_paused = true)]
async fn an_undo_that_is_killed_behind_a_slow_row_does_not_blame_its_own_writes() {
    let org = Org::new();
    let before = [org.title(2), org.title(3)];
    let retitle = |(user, title)| json!({ "userId": org.user(user), "body": { "title": title } });
    let mut bulk = rows("patchUser", [(2, "Coach"), (2, "Lead"), (3, "Coach")].map(retitle));
    bulk.concurrency = 1;
    org.run(bulk).await.all_are(Applied);
    // The first row to be reported is still being settled when the other two have been undone.
    let (slow, mut requests) = (format!("users/{}", org.user(3)), 0);
    org.hook(move |sent: &Sent| {
        requests += usize::from(sent.path() == slow && (requests > 0 || sent.is_write()));
        match requests {
            1 if sent.path() == slow => Fate::REQUEST_LOST,
            5 => Fate::KILLED_BEFORE,
            _ => Fate::PASS,
        }
    });
    assert!(org.unless_killed(org.undo()).await.is_none());
    assert_eq!([org.title(2), org.title(3)], [&before[0], "Coach"]);
    org.mend();
    let report = org.undo().await;
    assert_eq!((report.totals.applied, report.totals.skipped), (1, 0), "{}", report.lines());
    assert_eq!([org.title(2), org.title(3)], before);
}

/// A platform that takes a user's roles and queues away when they are deactivated.
struct Stripping(Api);

impl Hook for Stripping {
    fn fate(&mut self, _: &mut Sent) -> Fate {
        Fate::PASS
    }

    fn landed(&mut self, sent: &Sent, _: &Response<Bytes>) {
        let (api, Some(user)) = (&self.0, sent.path().strip_prefix("users/")) else { return };
        if sent.body["state"] == "inactive" {
            api.call("PUT", &format!("users/{user}/roles"), json!([]));
            for queue in api.list("routing/queues") {
                let members = format!("routing/queues/{}/members?delete=true", text(&queue["id"]));
                api.call("POST", &members, json!([{ "id": user }]));
            }
        }
    }
}

#[tokio::test(start_paused = true)]
async fn offboarding_is_undone_though_the_platform_strips_an_inactive_user() {
    for org in [Org::new(), Org::lagging()] {
        let user = org.user(2);
        let before = org.access(&user);
        org.hook(Stripping(org.api.clone()));
        org.run(rows("offboardUser", [json!({ "userId": user })])).await.is(&[Applied]);
        let report = org.undo().await;
        assert_eq!(
            (report.totals.not_undone, report.totals.applied + 1),
            (1, report.totals.rows),
            "{}",
            report.lines()
        );
        org.settle().await;
        assert_eq!(org.access(&user), before);
        assert_eq!(org.api.get(&format!("users/{user}"))["state"], "active");
    }
}

#[tokio::test(start_paused = true)]
async fn undo_is_offered_only_where_it_can_work() {
    let org = Org::new();
    let is_offered = || org.journals().get(None).unwrap().can_undo;
    org.run(org.retitle([2], "Coach")).await.is(&[Applied]);
    assert!(is_offered());
    org.undo().await.is(&[Applied]);
    assert!(!is_offered(), "it is undone already");

    org.at_write(0, Fate::refused(400));
    org.run(org.retitle([3], "Coach")).await;
    assert!(!is_offered(), "nothing was applied");

    org.run(rows("deleteToken", [json!({ "userId": org.user(2) })])).await.is(&[Applied]);
    assert!(!is_offered(), "tokens cannot be given back");
    org.undo().await.is(&[Irreversible]);
}

#[tokio::test]
async fn bare_undo_and_history_keep_to_the_connected_org() {
    let (ours, theirs) = (Org::new(), Org::other());
    let (our_url, their_url, before) = (ours.serve().await, theirs.serve().await, ours.title(2));
    let shell = shell_at(&our_url);
    shell.run(&format!("set user {} title=Coach --apply", ours.user(2))).await.exits(0);
    let shell = shell.set("CORDBOARD_API_URL", &their_url);
    shell.run(&format!("set user {} title=Coach --apply", theirs.user(2))).await.exits(0);

    let shell = shell.set("CORDBOARD_API_URL", &our_url);
    let history = shell.run("history --json").await.exits(0).json();
    assert_eq!(items(&history).iter().map(|run| text(&run["apiUrl"])).collect::<Vec<_>>(), [our_url]);
    shell.run("undo --apply").await.exits(0);
    assert_eq!([ours.title(2), theirs.title(2)], [before, "Coach".into()]);
}
