//! Text from the platform does not drive the terminal, and reaches a pipe as it is.

use serde_json::json;

use crate::support::{Answer, Platform, Shell, assert_has};

const NAME: &str = "a\u{1b}]0;title\u{7}\u{9b}2J\r£z";

fn assert_is_harmless(text: &str) {
    let is_harmless =
        |text: &str| !text.contains(['\u{7}', '\u{9b}']) && !text.contains("\u{1b}]") && !text.contains("\r£");
    assert!(is_harmless(text) && text.contains("£z"), "{text:?}");
}

#[tokio::test]
async fn no_format_passes_control_characters_to_a_terminal() {
    let shell = Shell::at(&Platform::always(json!({"id": "u", "name": NAME}))).await;
    for format in ["csv", "json", "jsonl", "yaml", "table"] {
        let in_a_terminal = r#"exec /usr/bin/script -qec "$0 $*" /dev/null"#;
        let line = format!("call getUser userId=u --jq {{name}} -o {format}");
        assert_is_harmless(&shell.run_after(in_a_terminal, &line).await.exits(0).stdout);
    }
    assert_has(shell.run("call getUser userId=u -o csv --columns name").await.exits(0).stdout, NAME);
}

#[tokio::test]
async fn no_error_passes_them_on() {
    let platform =
        Platform::new(|_| Answer::json(json!({"message": NAME, "code": NAME, "details": [NAME]})).status(400));
    let shell = Shell::at(&platform).await;
    assert_is_harmless(&shell.run("call getUser userId=u").await.exits(1).stderr);
    assert_is_harmless(&shell.run(&format!("call getUser {NAME}=u")).await.exits(2).stderr);
}
