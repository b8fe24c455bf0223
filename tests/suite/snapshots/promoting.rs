//! What a promotion plans, from typed files and from snapshots.

use cordboard::Json;
use cordboard_runs::{RowOutcome, Start, Undo};
use cordboard_snapshots::{Object, Promotion, Side, uses};
use serde_json::json;

use super::org::{Org, files, kinds, troubles};
use crate::support::assert_has;

const CYCLES: &str = "
kind: queue
name: North
outboundEmailAddress: {domain: name:help.example.com, route: name:help.example.com/north}
members: [email:kim@example.com, {id: email:lee@example.com, ringNumber: 2}]
---
kind: email-domain
id: help.example.com
---
kind: email-route
domainName: name:help.example.com
pattern: north
fromName: North
queue: name:North
---
kind: user
email: kim@example.com
name: Kim
manager: email:lee@example.com
skills: [{id: name:Sailing, proficiency: 3}]
---
kind: user
email: lee@example.com
name: Lee
manager: email:kim@example.com
---
kind: skill
name: Sailing
";

#[tokio::test(start_paused = true)]
async fn cycles_take_a_second_write_and_are_undone() {
    let (org, options) = (Org::empty(), kinds(&["queue", "user", "skill", "email-domain", "email-route"]));
    org.snapshot("before", &options).await;
    org.promote(&Promotion::of(org.file("new.yaml", CYCLES))).await;
    let (kim, lee) = (org.get("user", "kim@example.com").await, org.get("user", "lee@example.com").await);
    assert_eq!(
        [&kim["manager"]["id"], &lee["manager"]["id"], &kim["skills"][0]["name"]],
        [&lee["id"], &kim["id"], &json!("Sailing")]
    );
    let (queue, route) = (org.get("queue", "North").await, org.get("email-route", "north").await);
    assert_eq!([&queue["outboundEmailAddress"]["route"]["id"], &route["queue"]["id"]], [&route["id"], &queue["id"]]);
    assert_eq!(troubles(&org.undo().await), [""; 0]);
    org.snapshot("after", &options).await;
    assert!(files(&org.path("before")) == files(&org.path("after")));
}

#[tokio::test(start_paused = true)]
async fn a_field_that_is_left_out_is_left_alone_and_so_is_a_colleagues_edit() {
    let org = Org::seeded();
    let typed =
        org.file("q.yaml", "kind: queue\nname: Support\nacwSettings:\n  timeoutMs: 45000\ncallingPartyName: 007\n");
    let (before, plan) = (org.get("queue", "Support").await, org.plan(&Promotion::of(typed)).await.unwrap());
    org.promote(&Promotion::of(org.file("other.yaml", "kind: queue\nname: Support\ndescription: Theirs\n"))).await;
    assert_eq!(troubles(&org.apply(&plan).await), [""; 0]);
    let after = org.get("queue", "Support").await;
    assert_eq!(
        after["acwSettings"],
        json!({"timeoutMs": 45000, "wrapupPrompt": before["acwSettings"]["wrapupPrompt"]})
    );
    assert_eq!(
        [&after["description"], &after["callingPartyName"], &after["memberCount"]],
        [&json!("Theirs"), &json!("007"), &before["memberCount"]]
    );
}

#[tokio::test(start_paused = true)]
async fn a_snapshot_takes_back_what_was_set_since() {
    let (org, options) = (Org::seeded(), kinds(&["queue", "user"]));
    org.snapshot("friday", &options).await;
    let since = "kind: queue\nname: Support\ncallingPartyName: New\nmembers: [{id: email:ana.ribeiro@example.com, ringNumber: 3}]\n---\n\
        kind: user\nemail: ANA.ribeiro@example.com\ndivision: name:Europe\npreferredName: Annie\nskills: []\nroles: []\n";
    org.promote(&Promotion::of(org.file("since.yaml", since))).await;
    let friday = Side::Path(org.path("friday"));
    assert_has(
        org.diff(&friday, &options).await.concat(),
        r#"{"field":"callingPartyName","before":null,"after":"New"}"#,
    );
    org.promote(&Promotion::of(friday.clone())).await;
    assert_eq!(org.diff(&friday, &options).await, [""; 0]);
}

#[tokio::test(start_paused = true)]
async fn a_missing_reference_skips_only_what_needs_it_and_can_be_brought_along() {
    let (source, target) = (Org::seeded(), Org::empty());
    let mut promotion = Promotion::of(source.side());
    promotion.only = Some(["Support", "Kundendienst"].map(|name| ("queue".to_owned(), name.to_owned())).into());
    let promoted = promotion.plan(&target.client, &target.journals, drop).await.unwrap();
    assert!(promoted.missing.iter().any(|missing| (&*missing.kind, &*missing.name) == ("division", "Europe")));
    let rows = target.apply(&promoted.plan).await;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.outcome)), [RowOutcome::Failed, RowOutcome::Partial]);
    assert_has(&troubles(&rows)[0], "division: it needs the division Europe, which this org lacks");
    assert_eq!(target.get("queue", "Support").await["memberCount"], 0);

    promotion.with_references = true;
    target.promote(&promotion).await;
    let mut options = kinds(&["queue"]);
    options.names = vec!["Support".into(), "Kundendienst".into()];
    assert_eq!(target.diff(&source.side(), &options).await, [""; 0]);
}

#[tokio::test(start_paused = true)]
async fn a_misspelt_member_removes_nobody() {
    let org = Org::seeded();
    let plan = org
        .plan(&Promotion::of(
            org.file("q.yaml", "kind: queue\nname: Support\nmembers: [email:ana.ribiero@example.com]\n"),
        ))
        .await
        .unwrap();
    assert!(plan.steps().is_empty());
    assert_has(troubles(&Vec::from_iter(plan.rows())).concat(), "none is removed");
}

#[tokio::test(start_paused = true)]
async fn variables_fill_values_and_secrets_and_no_plan_holds_one() {
    let (source, target) = (Org::empty(), Org::new(3, true));
    let text = "kind: queue\nname: Q\ndescription: ${var.city} ${input.x} $${var.city} $5\nacwSettings: {wrapupPrompt: MANDATORY_TIMEOUT, timeoutMs: '${var.ms}'}\n\
        ---\nkind: credential\nname: Login\ntype: {name: basicAuth}\ncredentialFields:\n  password: ${var.secret}\n";
    let mut promotion = Promotion::of(source.file("v.yaml", text));
    assert_has(
        source.plan(&promotion).await.unwrap_err(),
        "v.yaml, line 3: description: the variable city has no value",
    );
    promotion.options.variables = [("city", "a: ${var.ms}"), ("ms", "9000"), ("secret", "hunter2")]
        .map(|(name, value)| (name.into(), value.into()))
        .into();
    assert!(!String::from_utf8(source.promote(&promotion).await.to_file()).unwrap().contains("hunter2"));
    assert!(files(&source.path("journals")).values().all(|bytes| !String::from_utf8_lossy(bytes).contains("hunter2")));
    let queue = source.get("queue", "Q").await;
    assert_eq!(
        [&queue["description"], &queue["acwSettings"]["timeoutMs"]],
        [&json!("a: ${var.ms} ${input.x} ${var.city} $5"), &json!(9000)]
    );

    let mut promotion = Promotion::of(source.side());
    promotion.options = kinds(&["credential"]);
    let told = troubles(&Vec::from_iter(target.plan(&promotion).await.unwrap().rows())).concat();
    assert_has(told, "it needs the variable credential/Login/credentialFields");
    promotion.options.variables.insert("credential/Login/credentialFields".into(), r#"{"password": "other"}"#.into());
    assert_eq!(target.promote(&promotion).await.secrets()[0].1, r#"{"password":"other"}"#);
}

#[tokio::test(start_paused = true)]
async fn a_mistake_is_named_by_file_line_and_field() {
    let org = Org::seeded();
    let bomb =
        (1..40).fold("a0: &a0 [x, x]\n".to_owned(), |text, at| format!("{text}a{at}: &a{at} [*a{0}, *a{0}]\n", at - 1));
    org.file("outside.txt", "private");
    for (text, cause) in [
        (
            "kind: queue\nname: Q\ndescripton: x\n",
            "m.yaml, line 3: descripton: unknown field; did you mean description?",
        ),
        (
            "kind: queue\nname: Q\nacwSettings:\n  timeoutMs: soon\n",
            "line 4: acwSettings.timeoutMs: it must be a whole number",
        ),
        ("kind: queue\nname: Q\nskillEvaluationMethod: FIRST\n", "line 3: skillEvaluationMethod: it must be one of"),
        ("kind: queue\nname: Q\ndivision: Europe\n", "line 3: division: it refers to an object"),
        ("kind: queue\nname: Q\nmembers:\n", "line 3: members: it must be a list"),
        ("kind: queue\nname: Q\nname: R\n", "line 3: name: it is given twice"),
        ("kind: skill\nname: S\n---\nkind: qeue\n", "line 4: kind: "),
        ("kind: skill\nname: S\n---\nkind: skill\nname: S\n", "the skill S is in"),
        ("kind: user\nname: Kim\n", "line 1: email: it is missing"),
        ("kind: user\nemail: a@example.com\ngroups: [name:Day Shift]\n", "line 3: groups: a promotion does not set"),
        ("name: Q\n", "line 1: kind: it is missing"),
        ("kind: queue\nname: [Q\n", "it is not valid YAML"),
        (
            "kind: flow\ntype: BOT\nname: F\ndefinition: {file: ../outside.txt}\n",
            "line 4: definition: ../outside.txt is outside",
        ),
        ("# nothing\n", "it holds no object"),
        (&bomb, "its aliases repeat more than the limit"),
    ] {
        assert_has(org.plan(&Promotion::of(org.file("typed/m.yaml", text))).await.unwrap_err(), cause);
    }
    assert_eq!(org.take_requests(), [""; 0]);
}

#[tokio::test(start_paused = true)]
async fn pruning_keeps_to_its_kinds_says_what_is_in_use_and_has_a_limit() {
    let org = Org::seeded();
    org.snapshot("a", &kinds(&["wrapup-code", "skill", "schedule", "schedule-group", "oauth-client"])).await;
    let extra = "kind: schedule\nname: S\nstart: 2026-01-01T09:00:00.000\nend: 2026-01-01T17:00:00.000\n---\n\
        kind: schedule-group\nname: G\ntimeZone: UTC\nopenSchedules: [name:S]\n";
    org.promote(&Promotion::of(org.file("extra.yaml", extra))).await;
    for file in ["wrapup-code/Resolved", "skill/VIP", "oauth-client/Sandbox client"] {
        std::fs::remove_file(org.path(&format!("a/{file}.yaml"))).unwrap();
    }
    let mut promotion = Promotion::of(Side::Path(org.path("a")));
    assert!(org.plan(&promotion).await.unwrap().steps().is_empty());
    (promotion.prune, promotion.options) =
        (true, kinds(&["wrapup-code", "schedule", "schedule-group", "oauth-client"]));
    let plan = org.promote(&promotion).await;
    assert_eq!(Vec::from_iter(plan.steps().iter().map(|step| step.target.as_str())), ["G", "S", "Resolved"]);
    assert_has(plan.steps()[2].note.as_ref().unwrap(), "it is in use by the queue Billing (wrapupCodes)");
    org.get("skill", "VIP").await;

    let mut promotion = Promotion::of(org.file("one.yaml", "kind: skill\nname: VIP\n"));
    promotion.prune = true;
    assert_has(org.plan(&promotion).await.unwrap_err(), "only because the input lacks them");
    promotion.only = Some(vec![("skill".into(), "Returns".into())]);
    assert_eq!(org.plan(&promotion).await.unwrap().steps().len(), 1);
    (promotion.only, promotion.options) = (None, kinds(&["queue"]));
    assert_has(org.plan(&promotion).await.unwrap_err(), "the source does not hold the kind queue");
}

#[tokio::test(start_paused = true)]
async fn a_stopped_promotion_is_resumed_and_repeats_nothing() {
    let org = Org::empty();
    let promotion = Promotion::of(org.file("new.yaml", CYCLES));
    let mut run = org.plan(&promotion).await.unwrap().start(&org.client, &org.journals, Start::Afresh).await.unwrap();
    let stop = run.stop.clone();
    run.concurrency = 1;
    let totals = run.finish(|_| stop.cancel()).await;
    assert!(totals.left() > 0);
    let plan = org.journals.stored_plan(&org.client, &totals.run.unwrap()).await.unwrap();
    let totals = plan.start(&org.client, &org.journals, Start::Resume).await.unwrap().finish(drop).await;
    assert_eq!(totals.applied + totals.done_earlier, totals.rows);
    assert_eq!(org.diff(&promotion.source, &Default::default()).await, [""; 0]);
    assert_eq!(org.take_requests().iter().filter(|line| *line == "POST /api/v2/users").count(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_callers_own_objects_are_promoted_and_uses_are_found_live_and_in_files() {
    let org = Org::seeded();
    let conditions = json!([{"routingSkillConditions": [{"routingSkill": "Rowing", "comparator": "GreaterThan", "proficiency": 1}], "languageSkillConditions": [], "operation": "And"}]);
    let objects = [
        ("skill", json!({"name": "Rowing"})),
        ("skill-group", json!({"name": "Crew", "skillConditions": conditions})),
        ("user", json!({"email": "ana.ribeiro@example.com", "skills": [{"id": "name:Rowing", "proficiency": 2}]})),
    ];
    org.promote(&Promotion::of(Side::Objects(
        objects.map(|(kind, fields)| Object::new(kind, Json::from(fields), None)).into(),
    )))
    .await;
    org.snapshot("a", &Default::default()).await;
    for side in [org.side(), Side::Path(org.path("a"))] {
        let found = uses(org.client.registry(), &side, "skill", "rowing", &Default::default()).await.unwrap();
        assert_eq!(
            Vec::from_iter(found.uses.iter().map(|own| format!("{} {} {}", own.kind, own.name, own.field))),
            [
                "skill-group Crew skillConditions.routingSkillConditions.routingSkill",
                "user ana.ribeiro@example.com skills"
            ]
        );
        assert!(
            found.unread.is_empty()
                && uses(org.client.registry(), &side, "skill", "Nosuch", &Default::default()).await.is_err()
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_pool_comes_before_what_has_its_numbers_and_goes_after_it() {
    let (org, options) = (Org::empty(), kinds(&["did-pool", "ivr"]));
    org.snapshot("before", &options).await;
    let text = "kind: ivr\nname: Main\ndnis: [+12025550105]\n---\nkind: did-pool\nstartPhoneNumber: +12025550100\nendPhoneNumber: +12025550199\n";
    assert_eq!(org.promote(&Promotion::of(org.file("numbers.yaml", text))).await.steps()[1].needs, [0]);
    let mut pruning = Promotion::of(Side::Path(org.path("before")));
    pruning.prune = true;
    let undoing = Undo::of(None).plan(&org.client, &org.journals, drop).await.unwrap();
    for plan in [org.plan(&pruning).await.unwrap(), undoing] {
        assert_eq!((plan.steps()[1].kind.as_deref(), &plan.steps()[1].needs), (Some("did-pool"), &vec![0]));
    }
}

#[tokio::test(start_paused = true)]
async fn an_id_from_another_org_is_not_sent() {
    let (source, target) = (Org::seeded(), Org::empty());
    let id = source.get("division", "Europe").await["id"].take();
    let promotion = Promotion::of(source.file("q.yaml", format!("kind: queue\nname: Q\ndivision: {id}\n")));
    let plan = target.plan(&promotion).await.unwrap();
    assert!(plan.steps().is_empty());
    assert_has(troubles(&Vec::from_iter(plan.rows())).concat(), "division: nothing in this org has the id");
    assert_eq!(source.plan(&promotion).await.unwrap().steps().len(), 1);
}
