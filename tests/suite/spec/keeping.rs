//! Getting a description, and what happens when it or its cache is broken.

use std::io::{Read, Write};

use serde_json::json;

use super::{KEPT, description, synced};
use crate::support::{Answer, Platform, Shell, assert_has, entities};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[tokio::test]
async fn sync_follows_a_redirect_and_sends_no_token() {
    let storage = Platform::new(|_| Answer::raw("application/gzip", gzip(description().to_string().as_bytes())));
    let link = format!("{}/api.json.gz", storage.serve().await);
    let platform = Platform::new(move |_| Answer::empty(302).header("location", &link));
    let shell = Shell::signing_in_at(&platform.serve().await, "id", "secret");
    shell.run("spec sync").await.exits(0);
    let asked = platform.only();
    assert_eq!((asked.line().as_str(), asked.header("authorization")), ("GET /api/v2/docs/swagger", None));
    shell.run("describe getKiosks").await.exits(0);
}

#[tokio::test]
async fn a_bad_description_leaves_the_kept_one() {
    let platform = Platform::new(|seen| match seen.index {
        0 => Answer::raw("text/html", "<html>Sign in to the network</html>"),
        1 => Answer::empty(404),
        _ => Answer::json(description()).broken_off(),
    });
    let shell = synced(Shell::at(&platform).await).await;
    let (before, whole) = (std::fs::read(shell.path(KEPT)).unwrap(), description().to_string().into_bytes());
    for cause in ["not Swagger 2.0", "404", "broke off"] {
        shell.run("spec sync").await.exits(1).says(cause);
    }
    for (content, cause) in [
        (b" \n".to_vec(), "it is empty"),
        (whole[..whole.len() / 2].to_vec(), "EOF while parsing"),
        (gzip(&whole)[..100].to_vec(), "its gzip is broken"),
        (gzip(&vec![b' '; 1 << 20]).repeat(129), "larger than the limit of 128 MiB"),
        (b"{}".to_vec(), r#"neither "swagger""#),
        (br#"{"openapi": "3.1.0"}"#.to_vec(), "no operation"),
        (br#"{"swagger": "2.0", "paths": {}}"#.to_vec(), "no operation"),
        (br#"{"swagger": "2.0", "paths": {"/a": {"get": {"parameters": 1}}}}"#.to_vec(), r#"entry for "/a""#),
    ] {
        shell.write("bad", content);
        shell.run("spec sync --file bad").await.exits(2).says(cause);
    }
    shell.run("spec sync --file absent").await.exits(2).says("absent");
    assert!(std::fs::read(shell.path(KEPT)).unwrap() == before);
    assert_eq!(shell.files(), [KEPT, "api.json", "bad"]);
}

#[tokio::test]
async fn an_operation_that_cannot_be_called_is_left_out_with_a_warning() {
    let mut api = description();
    api["paths"]["/api/v2/kiosks/../users"] = json!({"get": {"operationId": "getSideways"}});
    api["paths"]["/api/v2/booths"] = json!({"get": {"operationId": "get booths"}, "put": {}});
    let utf16: Vec<u8> = format!("\u{feff}{api}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let run = Shell::new().pipe(utf16, "spec sync --file -").await.exits(0);
    run.says("its path cannot be called").says("no usable operationId").says("Kept 7 operations");
}

/// The first release wrote this file, from a made-up description.
#[tokio::test]
async fn a_file_of_format_version_1_still_opens() {
    let mut saved = Vec::new();
    flate2::read::GzDecoder::new(&include_bytes!("version-1.bin.gz")[..]).read_to_end(&mut saved).unwrap();
    let platform = Platform::new(|seen| Answer::json(json!({"entities": entities([seen.page()]), "pageCount": 2})));
    let shell = Shell::at(&platform).await;
    shell.write(KEPT, saved);

    let walked = shell.run("call getKiosks --all -o jsonl").await.exits(0);
    assert_eq!(json!(walked.json_lines()), entities([1, 2]));
    assert!(!walked.stderr.contains("passed over"), "{}", walked.stderr);
    let patch = "call patchUser userId=u mood=true body.version=1 body.hatSize=7 --strict --dry-run";
    assert_eq!(shell.run(patch).await.exits(0).json()["body"]["hatSize"], 7);
    let help = shell.run("describe patchUser").await.exits(0).stdout;
    assert_has(&help, "Whom.");
    assert_has(&help, "Round the head.");
    let added = shell.run("spec diff --json").await.exits(0).json()["added"].take();
    assert_eq!([&added[0]["name"], &added[1]["name"]], ["getKiosks", "getUserHats"]);
    let preview = shell.run("call getUserHats userId=name:Ana␣Ribeiro --sandbox --dry-run").await.exits(0);
    assert!(!preview.json()["url"].as_str().unwrap().contains("Ana"));
}

#[tokio::test]
async fn a_damaged_cache_breaks_no_command_and_misleads_none() {
    let platform = Platform::always(json!({}));
    let shell = synced(Shell::at(&platform).await).await;
    let whole = std::fs::read(shell.path(KEPT)).unwrap();
    let mut misspelt = whole.clone();
    for at in (0..whole.len() - 8).filter(|at| whole[*at..].starts_with(b"/api/v2/")) {
        misspelt[at + 6] = b'3';
    }
    let scrambled = whole.iter().enumerate().map(|(at, byte)| if at < 24 { *byte } else { 0xff }).collect();
    for damaged in [Vec::new(), whole[..40].to_vec(), whole[..whole.len() / 50].to_vec(), misspelt, scrambled] {
        shell.write(KEPT, damaged);
        shell.run("call getUser userId=u").await.exits(0).says("run `cordboard spec sync`");
        shell.run("call getKiosks").await.exits(2);
        shell.run("describe patchUser --json").await.exits(0);
        shell.run("spec diff").await.exits(2).says("spec sync");
    }
    assert!(platform.lines().iter().all(|line| line == "GET /api/v2/users/u"));
    synced(shell).await.run("call getKiosks").await.exits(0);
}
