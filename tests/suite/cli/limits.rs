//! Replies and lines past their limits, interrupted files, and misspelt secrets.

use std::time::Duration;

use flate2::{Compress, Compression, FlushCompress};
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::support::{Answer, Platform, Run, Shell, assert_has, entities};

const GET_USER: &str = "{\"operation\":\"getUser\",\"params\":{\"userId\":\"u\"}}\n";

/// About 1 MB of gzip, which unpacks to 1 GiB of spaces.
fn packed_gibibyte() -> Vec<u8> {
    let mut block = Vec::with_capacity(1 << 16);
    let mut packer = Compress::new(Compression::default(), false);
    packer.compress_vec(&vec![b' '; 1 << 20], &mut block, FlushCompress::Full).unwrap();
    [vec![0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255], block.repeat(1024)].concat()
}

#[tokio::test]
async fn a_reply_is_measured_as_it_is_unpacked() {
    let packed = packed_gibibyte();
    let platform = Platform::new(move |seen| match seen.path() {
        "/api/v2/users/u" => Answer::json(json!({})),
        _ => Answer::raw("application/json", packed.clone()).header("content-encoding", "gzip"),
    });
    let shell = Shell::at(&platform).await;
    let input = GET_USER.replace("getUser", "deleteUser").replace("\"u\"", "\"big\"") + GET_USER;
    let lines = shell.pipe(input, "batch --timeout 120000").await.exits(4).json_lines();
    assert_has(&lines[0]["error"]["message"], "has been applied, but its reply is larger than the limit of 64 MiB");
    assert_eq!((&lines[0]["error"]["kind"], &lines[1]["status"]), (&json!("decode"), &json!(200)));
    shell.run("call getUsers --out users.xlsx").await.exits(1).says("limit of 64 MiB");
    shell.run("spec sync").await.exits(1).says("limit of 128 MiB");
    assert_eq!((platform.seen().len(), shell.files().len()), (4, 0));
}

#[tokio::test]
async fn every_format_takes_a_reply_at_the_nesting_limit_and_refuses_one_past_it() {
    for (depth, code) in [(497, 0), (100_000, 1)] {
        let inner = format!("{}1{}", r#"{"a":"#.repeat(depth), "}".repeat(depth));
        let page = format!(r#"{{"entities":[{{"id":"u","a":{inner}}}],"pageCount":1}}"#);
        let shell = Shell::at(&Platform::new(move |_| Answer::raw("application/json", page.clone()))).await;
        for flags in ["-vvv", "-o jsonl", "-o yaml", "-o table", "-o csv", "-o xlsx", "--jq ."] {
            for walk in ["", " --all"] {
                let run = shell.run(&format!("call getUsers {flags}{walk}")).await.exits(code);
                assert_eq!(
                    run.stderr.contains("nests deeper than the limit of 500 levels"),
                    code == 1,
                    "{flags}{walk}"
                );
            }
        }
        let answer = shell.pipe(GET_USER, "batch").await.exits(code * 4).stdout;
        assert_eq!(answer.contains("nests deeper than the limit"), code == 1);
    }
}

#[tokio::test]
async fn a_line_past_the_limit_is_refused_before_it_ends_and_fails_alone() {
    let shell = Shell::at(&Platform::always(json!({}))).await;
    let mut child = shell.start("batch");
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(&vec![b'x'; 33 << 20]).await.unwrap();
    assert_has(Shell::line(child.stdout.as_mut().unwrap()).await, "line 1 is larger than the limit of 32 MiB");
    let deep =
        format!(r#"{{"operation":"postUsers","params":{{"body":{}{}}}}}"#, "[".repeat(100_000), "]".repeat(100_000));
    stdin.write_all(format!("xx\n{deep}\n{GET_USER}").as_bytes()).await.unwrap();
    drop(stdin);
    let [deep, good] = &Run::of(child).await.exits(4).json_lines()[..] else { panic!("expected two more lines") };
    assert_has(&deep["error"]["message"], "nests deeper than the limit of 100 levels");
    assert_eq!(good["status"], 200);
}

#[tokio::test]
async fn a_download_or_export_that_is_stopped_leaves_no_hidden_file() {
    let jobs = [
        ("call getDownload downloadId=d --out kept.csv", 1),
        ("call getUsers --all -o jsonl --out kept.csv", 3),
        ("call getUsers --all --out kept.csv", 3),
    ];
    for (line, requests) in jobs {
        for signal in ["-INT", "-TERM", "-HUP", "-KILL"] {
            let platform = Platform::new(|seen| match (seen.path(), seen.page()) {
                ("/api/v2/users", 1) => Answer::json(json!({"entities": entities([1]), "pageCount": 9})),
                _ => Answer::raw("text/csv", vec![b'a'; 1 << 16]).trickled(9000, Duration::from_millis(50)),
            });
            let shell = Shell::at(&platform).await;
            shell.write("kept.csv", "earlier");
            let child = shell.start(line);
            // The file is opened before the first request.
            while platform.seen().len() < requests {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
            let sent = Command::new("kill").args([signal, &child.id().unwrap().to_string()]).status().await;
            assert!(sent.unwrap().success());
            assert_ne!(Run::of(child).await.code, 0);
            let left: Vec<_> = shell.files().into_iter().filter(|name| name != "kept.csv.incomplete").collect();
            assert_eq!((left, shell.read("kept.csv")), (vec!["kept.csv".into()], "earlier".into()), "{line} {signal}");
        }
    }
}

#[tokio::test]
async fn a_password_under_a_misspelt_name_is_shown_and_stored_nowhere() {
    let platform = Platform::new(|seen| match seen.index {
        0 => Answer::json(json!({"message": format!("Cannot read {}", seen.text())})).status(400),
        _ => Answer::json(json!({"id": "u1", "name": "Ana"})),
    });
    let shell = Shell::at(&platform).await;
    let user = "postUsers body.name=Ana body.email=ana@example.com body.pasword=hunter2! --allow-unknown-keys";
    let dry = shell.run(&format!("call {user} --dry-run -vvv")).await.exits(0).says("did you mean password");
    assert_eq!(dry.json()["body"]["pasword"], "[redacted]");
    let mut runs = vec![dry, shell.run(&format!("call {user} -vvv")).await.exits(1).says("Cannot read")];
    assert_eq!(platform.only().json()["pasword"], "hunter2!");

    runs.push(shell.run(&format!("call {user} --plan")).await.exits(0));
    runs.push(shell.run(&format!("bulk {user} -o jsonl --save-plan plan.json")).await.exits(0));
    runs.push(shell.run(&format!("bulk {user} --apply -vvv")).await.exits(0));
    let files: Vec<_> = shell.files().iter().map(|file| shell.read(file)).collect();
    assert!(files.iter().filter(|text| text.contains("ana@example.com")).count() >= 2, "a plan and a journal");
    for text in runs.into_iter().map(|run| run.stdout + &run.stderr).chain(files) {
        assert!(!text.contains("hunter2"), "{text}");
    }
}
