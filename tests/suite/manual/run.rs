//! Runs a page's `sh` blocks as one script, in a scratch folder, against a sandbox of its own.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::process::Command;

use super::page::Page;
use crate::support::Shell;

const PATIENCE: Duration = Duration::from_secs(60);

pub async fn shell_blocks(page: &Page) -> Result<(), String> {
    if page.blocks("sh").next().is_none() {
        return Ok(());
    }
    let (_sandbox, url) = Shell::sandbox("").await;
    let scratch = TempDir::new().unwrap();
    let [bin, home, log] = ["bin", "home", "log"].map(|name| scratch.path().join(name));
    [&bin, &home].map(fs::create_dir).into_iter().for_each(Result::unwrap);
    std::os::unix::fs::symlink(binary(), bin.join("cordboard")).unwrap();

    // An example that names a region must fail here, and not reach it.
    let proxy = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let proxy_url = format!("http://{}", proxy.local_addr().unwrap());
    let hang_up = tokio::spawn(async move { while proxy.accept().await.is_ok() {} });

    let mut bash = Command::new("bash");
    bash.args(["-c", &script(page), &page.name]).current_dir(&home).env_clear().env("HOME", &home);
    bash.env("PATH", format!("{}:{}", bin.display(), std::env::var("PATH").unwrap()));
    bash.envs(["CORDBOARD_API_URL", "CORDBOARD_LOGIN_URL"].map(|name| (name, &url)));
    bash.envs(["GENESYSCLOUD_OAUTHCLIENT_ID", "GENESYSCLOUD_OAUTHCLIENT_SECRET"].map(|name| (name, "sandbox")));
    bash.envs(["HTTPS_PROXY", "HTTP_PROXY"].map(|name| (name, &proxy_url))).env("NO_PROXY", "127.0.0.1,localhost");
    bash.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log).unwrap()).process_group(0);
    let mut bash = bash.spawn().unwrap();
    let group = format!("-{}", bash.id().unwrap());
    let ended = tokio::time::timeout(PATIENCE, bash.wait()).await;
    // Whatever the page left running is in the script's process group.
    Command::new("kill").args(["-KILL", "--", &group]).output().await.unwrap();
    hang_up.abort();

    let said = String::from_utf8_lossy(&fs::read(log).unwrap()).into_owned();
    let lines: Vec<&str> = said.lines().collect();
    let last_words = lines[lines.len().saturating_sub(8)..].join("\n");
    match ended {
        Ok(status) if status.as_ref().unwrap().success() => Ok(()),
        Ok(_) => Err(format!("{}:\n{last_words}", page.name)),
        Err(_) => Err(format!("{} never ended; mark a server `sh no-run`:\n{last_words}", page.name)),
    }
}

/// Each command keeps the line number that it has in the page.
fn script(page: &Page) -> String {
    let mut lines = vec![r#"set -euo pipefail; trap 'echo "$0:$LINENO failed with $?" >&2' ERR"#];
    for block in page.blocks("sh") {
        lines.resize(block.first_line - 1, "");
        lines.extend(block.lines.iter().map(String::as_str));
    }
    lines.join("\n")
}

/// Where `Shell` finds or builds it.
fn binary() -> PathBuf {
    let built = || std::env::current_exe().unwrap().parent().unwrap().with_file_name("cordboard");
    std::env::var_os("CORDBOARD_BIN").map_or_else(built, PathBuf::from).canonicalize().unwrap()
}
