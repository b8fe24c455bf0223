use std::path::PathBuf;
use std::time::Duration;

use tokio::process::Command;

use crate::support::{Run, Shell, assert_has};

/// What is typed before Tab, and the words after it. A `+` is typed next, to show whether a space was added.
const CASES: [(&str, &str); 24] = [
    ("permis", "permissions|+"),
    ("call getUsers --dry", "call|getUsers|--dry-run|+"),
    ("--sandbox describe getRoutingQueueMemb", "--sandbox|describe|getRoutingQueueMembers|+"),
    ("permissions getUser postUsersSearchConv", "permissions|getUser|postUsersSearchConversationTarget|+"),
    ("list --area workforce-m", "list|--area|workforce-management|+"),
    ("openapi --area=routi", "openapi|--area=routing|+"),
    ("mcp --allow-writes=users,deleteRoutingQueueMem", "mcp|--allow-writes=users,deleteRoutingQueueMember|+"),
    ("call getUsers pageS", "call|getUsers|pageSize=+"),
    ("call getUsers state=ina", "call|getUsers|state=inactive|+"),
    ("call getUserQueues userId=email:a@b.c joined=f", "call|getUserQueues|userId=email:a@b.c|joined=false|+"),
    ("call getUser userId=em", "call|getUser|userId=email:+"),
    ("call patchUser 'userId=name:Ana Ribeiro' bo", "call|patchUser|userId=name:Ana Ribeiro|body.+"),
    ("call putRoutingQueue body.acwSettings.timeoutM", "call|putRoutingQueue|body.acwSettings.timeoutMs=+"),
    ("call putRoutingQueue body.skillEvaluationMethod=B", "call|putRoutingQueue|body.skillEvaluationMethod=BEST|+"),
    ("bulk patchUser peo", "bulk|patchUser|people.csv|+"),
    ("bulk patchUser people.csv body.tit", "bulk|patchUser|people.csv|body.title=+"),
    ("bulk patchUser userI", "bulk|patchUser|userId=+"),
    ("set datatable-r", "set|datatable-row|+"),
    ("set queue Support acwSettings.timeoutM", "set|queue|Support|acwSettings.timeoutMs=+"),
    ("set routing-settings resetA", "set|routing-settings|resetAgentScoreOnPresenceChange=+"),
    ("undo --save-plan peo", "undo|--save-plan|people.csv|+"),
    ("apply peo", "apply|people.csv|+"),
    ("call getUsers -o tab", "call|getUsers|-o|table|+"),
    ("call getUsers --out peo", "call|getUsers|--out|people.csv|+"),
];

async fn binary() -> PathBuf {
    // The first run builds it, unless CORDBOARD_BIN names one.
    Shell::new().run("--version").await.exits(0);
    let built = || std::env::current_exe().unwrap().parent().unwrap().with_file_name("cordboard");
    std::env::var_os("CORDBOARD_BIN").map_or_else(built, PathBuf::from).canonicalize().unwrap()
}

/// The binary goes by another name, as a plugin's does.
async fn completes_in(program: &str, set_up: &str) {
    let shell = Shell::new();
    shell.write("people.csv", "");
    shell.write("type_keys.zsh", include_str!("type_keys.zsh"));
    std::fs::create_dir(shell.path("bin")).unwrap();
    std::os::unix::fs::symlink(binary().await, shell.path("bin/my-kiosks")).unwrap();
    let path = format!("{}:{}", shell.path("bin").display(), std::env::var("PATH").unwrap());
    let mut typist = Command::new("zsh");
    typist.args(["-f", "type_keys.zsh", program, set_up]).args(CASES.map(|(typed, _)| format!("my-kiosks {typed}")));
    typist.env_clear().env("PATH", path).env("HOME", shell.path("")).env("TERM", "xterm").current_dir(shell.path(""));
    let output = tokio::time::timeout(Duration::from_secs(300), typist.kill_on_drop(true).output()).await;
    let output = output.expect("the shell stopped answering").expect("zsh must be installed");
    let lines: Vec<&str> = str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert_eq!(lines, CASES.map(|(_, words)| format!("my-kiosks|{words}")), "{output:?}");
}

#[tokio::test]
async fn tab_completes_in_bash() {
    completes_in("bash --norc -i", r#"eval "$(my-kiosks completions bash)""#).await;
}

#[tokio::test]
async fn tab_completes_in_zsh() {
    completes_in("zsh -f -i", r#"bindkey -e; eval "$(my-kiosks completions zsh)""#).await;
}

#[tokio::test]
async fn tab_completes_in_fish() {
    completes_in("fish --no-config -i", "my-kiosks completions fish | source").await;
}

async fn answer(shell: &str, line: &str, word: &str) -> Run {
    let asking = Shell::new().set("CORDBOARD_COMPLETE", shell).set("CORDBOARD_COMPLETE_LINE", line);
    asking.set("CORDBOARD_COMPLETE_WORD", word).run("--version").await.exits(0)
}

/// Saved scripts rely on this form.
#[tokio::test]
async fn the_answer_is_a_word_a_line() {
    assert_eq!(answer("bash", "c call getUsers state=", "").await.stdout, "active\ninactive\ndeleted\nany\n");
    assert_eq!(answer("powershell", "c call getUser userI", "").await.stdout, "userId=\ttext, required\n");
    assert_eq!(answer("fish", "c openapi --out=", "").await.stdout, ":files\n");
    for line in
        ["", "c call noSuchOperation x=", "c call getUser userId=1 userI", "c call patchUser body.selfU", "c 'é"]
    {
        assert!(!answer("zsh", line, "").await.stdout.contains('='), "{line}");
    }
}

#[tokio::test]
async fn each_shell_has_a_script_and_no_other_does() {
    assert_has(Shell::new().run("completions powershell").await.exits(0).stdout, "-CommandName 'cordboard'");
    Shell::new().run("completions tcsh").await.exits(2).says("bash, zsh, fish, powershell");
}
