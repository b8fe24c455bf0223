//! `--messages json`.

use serde_json::{Value, json};

use crate::support::Shell;

/// Each line of stderr, all of which must be JSON.
async fn messages(line: &str, code: i32) -> Vec<Value> {
    let run = Shell::new().run(&format!("{line} --sandbox --messages json")).await.exits(code);
    run.stderr.lines().map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{line}"))).collect()
}

#[tokio::test]
async fn every_run_has_one_summary() {
    for (line, count) in [
        ("set user ana.ribeiro@example.com title=Lead", "planned"),
        ("set user ana.ribeiro@example.com title=Lead --apply", "applied"),
        ("call offboardUser userId=email:ana.ribeiro@example.com", "applied"),
    ] {
        let mut all = messages(line, 0).await;
        all.retain(|message| message["type"] == "summary");
        let [summary] = all.as_slice() else { panic!("{all:?}") };
        assert_eq!([&summary[count], &summary["failed"], &summary["left"]], [1, 0, 0], "{summary}");
    }
}

#[tokio::test]
async fn the_last_line_is_the_error_with_its_exit_code() {
    for (line, code, kind, status) in [
        ("call getUser userId=nobody", 1, "api", json!(404)),
        ("call getUsr", 2, "refused", Value::Null),
        ("call getUser --no-such-flag", 2, "refused", Value::Null),
    ] {
        let error = messages(line, code).await.pop().unwrap();
        assert_eq!([&error["type"], &error["kind"]], ["error", kind]);
        assert_eq!([&error["exitCode"], &error["status"]], [&json!(code), &status]);
        assert!(error["message"].as_str().is_some_and(|message| !message.is_empty()));
    }
}
