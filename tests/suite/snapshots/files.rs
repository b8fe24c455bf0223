//! What a snapshot writes, and what it leaves alone.

use std::collections::HashSet;
use std::sync::Arc;

use cordboard::{CallContext, CancellationToken, ErrorKind};
use cordboard_snapshots::{Options, Promotion, Side, diff, take};
use serde_json::json;

use super::org::{Org, files, kinds};
use crate::support::assert_has;

#[tokio::test(start_paused = true)]
async fn an_unchanged_org_gives_the_same_bytes_with_no_id_and_no_secret() {
    let org = Org::seeded();
    let fields = json!({"clientSecret": "hunter2-hunter2"});
    org.call(
        "postIntegrationsCredentials",
        json!({"body": {"name": "Login", "type": {"name": "basicAuth"}, "credentialFields": fields}}),
    )
    .await;
    assert!(org.snapshot("a", &Options::default()).await.unread.is_empty());
    org.snapshot("b", &Options::default()).await;
    let again = org.snapshot("b", &Options::default()).await;
    assert_eq!((again.written, again.removed), (0, 0));
    assert!(files(&org.path("a")) == files(&org.path("b")));

    let ids = [
        org.get("division", "Home").await,
        org.get("user", "ana.ribeiro@example.com").await,
        org.get("queue", "Support").await,
    ];
    for (name, bytes) in files(&org.path("a")) {
        let text = String::from_utf8(bytes).unwrap();
        let banned = ids.iter().map(|object| object["id"].as_str().unwrap()).chain([
            "hunter2",
            "selfUri",
            "dateCreated",
            "memberCount",
        ]);
        assert_eq!(banned.into_iter().find(|word| text.contains(word)), None, "{name}");
    }
    for part in ["division: name:Home\n", "  - email:ana.ribeiro@example.com\n", "  - name:Resolved\n"] {
        assert_has(org.read("a/queue/Support.yaml"), part);
    }
}

#[tokio::test(start_paused = true)]
async fn grants_are_the_same_whether_roles_or_users_are_asked() {
    let (org, mut options) = (Org::seeded(), kinds(&["user"]));
    org.snapshot("all", &options).await;
    assert!(!org.take_requests().iter().any(|line| line.contains("/subjects/")));
    let all = files(&org.path("all/user"));
    for name in all.keys() {
        options.names = vec![name.trim_end_matches(".yaml").into()];
        org.snapshot("each", &options).await;
    }
    assert!(!org.take_requests().iter().any(|line| line.contains("subjectgrants")));
    assert!(files(&org.path("each/user")) == all);
}

#[tokio::test(start_paused = true)]
async fn any_name_makes_a_safe_distinct_file_and_any_text_comes_back() {
    let (org, copy, long) = (Org::seeded(), Org::empty(), "長".repeat(200));
    let keys = [
        "CON",
        "nul.txt",
        "com1",
        "a",
        "A",
        "é",
        "e\u{301}",
        "ß",
        "ss",
        "../up",
        "a\\b",
        "dot.",
        "space ",
        ".hidden",
        "-rf",
        "a:b*?\"<>|",
        "%41",
        "a~flow",
        "x,y",
        "name:x",
        "1",
        "01",
        "null",
        &long,
        &format!("{long}!"),
    ];
    let texts = [
        "yes",
        "1e3",
        "0x10",
        "~",
        "2026-01-01",
        " padded ",
        "two\r\nlines\n",
        "# no comment",
        "a: b",
        "- x",
        "\u{85}\u{2028}\u{feff}\0",
        "'\"\\",
        "${var.x}",
        "$${var.x}",
        "$$${var.",
        "${input.x} $5",
        "name:Home",
        "*a",
        "!tag",
        "{file: x}",
        "",
    ];
    for (key, text) in keys.iter().zip(texts.iter().cycle()) {
        org.call("postFlowsDatatableRows", json!({"datatableId": "name:Stores", "body": {"key": key, "city": text}}))
            .await;
    }
    let options = kinds(&["datatable", "datatable-row"]);
    let count = org.snapshot("a", &options).await.objects - files(&org.path("a/datatable")).len() as u64;
    let (names, mut seen) = (files(&org.path("a/datatable-row")), HashSet::new());
    assert_eq!(names.len() as u64, count);
    for name in names.keys() {
        assert!(name.len() < 200 && !name.contains(['<', '>', ':', '"', '/', '\\', '|', '?', '*']), "{name}");
        assert!(seen.insert(name.to_uppercase().replace("E\u{301}", "É")), "{name}");
    }
    copy.promote(&Promotion::of(Side::Path(org.path("a")))).await;
    assert_eq!(copy.diff(&org.side(), &options).await, [""; 0]);

    for name in ["CON", "aux.x", "trailing.", ".."] {
        org.call("postRoutingSkills", json!({"body": {"name": name}})).await;
    }
    org.snapshot("a", &kinds(&["skill"])).await;
    let names = files(&org.path("a/skill"));
    assert!(
        ["%43ON.yaml", "%61ux.x.yaml", "trailing%2E.yaml", "%2E%2E.yaml"].iter().all(|name| names.contains_key(*name)),
        "{:?}",
        names.keys()
    );
}

#[tokio::test(start_paused = true)]
async fn what_cannot_be_read_keeps_its_files_and_only_its_own_files_are_removed() {
    let (org, options) = (Org::seeded(), kinds(&["skill", "queue", "wrapup-code"]));
    org.snapshot("a", &options).await;
    org.file("a/skill/notes.txt", "mine");
    org.file("a/skill/Typed.yaml", "name: Typed # mine\n");
    let before = files(&org.path("a"));
    for part in ["GET /api/v2/routing/skills", "/members", "GET /api/v2/users"] {
        org.fail(Some(part));
        assert_eq!(org.snapshot("a", &options).await.unread.len(), 1, "{part}");
        assert!(files(&org.path("a")) == before, "{part}");
        let compared = diff(org.client.registry(), &Side::Path(org.path("a")), &org.side(), &options).await.unwrap();
        assert!(
            !compared.unread.is_empty() && compared.changes.iter().all(|change| change.name == "Typed"),
            "{compared:?}"
        );
    }
    org.fail(None);
    org.call("deleteRoutingSkill", json!({"skillId": "name:VIP"})).await;
    org.call("postRoutingSkills", json!({"body": {"name": "Typed"}})).await;
    let taken = org.snapshot("a", &options).await;
    assert_has(&taken.unread[0].cause, "so it was not replaced");
    assert_eq!((taken.removed, org.path("a/skill/VIP.yaml").exists()), (1, false));
    assert_eq!([org.read("a/skill/notes.txt"), org.read("a/skill/Typed.yaml")], ["mine", "name: Typed # mine\n"]);
}

#[tokio::test(start_paused = true)]
async fn a_cancelled_snapshot_leaves_the_last_one() {
    let (org, mut options) = (Org::seeded(), kinds(&["queue", "skill"]));
    org.snapshot("a", &options).await;
    let (before, token, mut context) = (files(&org.path("a")), CancellationToken::new(), CallContext::default());
    org.call("deleteRoutingSkill", json!({"skillId": "name:VIP"})).await;
    context.cancellation = Some(token.clone());
    options.progress = Some(Arc::new(move |now| {
        if now.kind == "skill" {
            token.cancel()
        }
    }));
    let error = take(&org.client.with_context(context), &org.path("a"), &options).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
    assert!(files(&org.path("a")) == before);
}

#[tokio::test(start_paused = true)]
async fn names_narrow_what_is_fetched_and_leave_other_files() {
    let (org, mut options) = (Org::seeded(), kinds(&["queue"]));
    org.snapshot("a", &options).await;
    org.call("deleteRoutingQueue", json!({"queueId": "name:Returns", "forceDelete": true})).await;
    org.take_requests();
    options.names = vec!["sup*t".into()];
    assert_eq!(org.snapshot("a", &options).await.removed, 0);
    assert_eq!(org.take_requests().iter().filter(|line| line.ends_with("/members")).count(), 1);
    options.names = vec!["Ret*".into()];
    assert_eq!(org.snapshot("a", &options).await.removed, 1);

    org.snapshot("some", &options).await;
    let mut promotion = Promotion::of(Side::Path(org.path("some")));
    promotion.prune = true;
    assert_has(org.plan(&promotion).await.unwrap_err(), "does not tell which to delete");
}

#[tokio::test(start_paused = true)]
async fn a_newer_or_tampered_record_is_refused() {
    let (org, options) = (Org::seeded(), kinds(&["skill"]));
    org.snapshot("a", &options).await;
    let record = org.read("a/snapshot.json");
    for (old, new, cause) in
        [("\"version\": 1", "\"version\": 2", "upgrade Cordboard"), ("VIP.yaml", "../../x", "is damaged")]
    {
        org.file("a/snapshot.json", record.replace(old, new));
        assert_has(take(&org.client, &org.path("a"), &options).await.unwrap_err(), cause);
    }
}
