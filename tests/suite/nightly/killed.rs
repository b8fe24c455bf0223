//! Each job, killed at random points on a lagging org with live traffic, ends as one that was left alone.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::Value;

use crate::support::{Run, Shell, Tap, until};

const ORG: &str = "--live --lag 400 --latency 10 --job-duration 50";
/// A run may send eight of their edits before its kill, so the last still has more than it is let finish.
const JOINERS: u32 = 14;

/// Kills it a moment after its nth request of this sort, unless it ends first. True if it was killed.
async fn kill(shell: &Shell, tap: &Tap, line: &str, after: (&str, usize), random: &mut fastrand::Rng) -> bool {
    let (mut child, due) = (shell.start(line), tap.count(after.0) + after.1);
    until(async || tap.count(after.0) >= due || child.try_wait().unwrap().is_some()).await;
    tokio::time::sleep(Duration::from_millis(random.u64(0..25))).await;
    let is_running = child.try_wait().unwrap().is_none();
    child.kill().await.unwrap();
    is_running
}

async fn org() -> (tokio::process::Child, Tap, Shell) {
    let (sandbox, url) = Shell::sandbox(ORG).await;
    let tap = Tap::on(&url).await;
    let shell = Shell::signing_in_at(&tap.url, "sandbox", "sandbox");
    (sandbox, tap, shell)
}

fn files(shell: &Shell, folder: &str) -> BTreeMap<String, String> {
    let names = shell.files().into_iter().filter(|name| name.starts_with(folder) && !name.contains("/.cordboard"));
    names.map(|name| (name[folder.len()..].to_owned(), shell.read(&name))).collect()
}

/// `seed` chooses where it is killed. Without one, two copies start together.
async fn synced(seed: Option<u64>) -> BTreeMap<String, String> {
    let (_sandbox, tap, shell) = org().await;
    let row =
        |number: u32| format!("n{number}@example.com,New {number},n{}@example.com,Billing:3\n", (number + 1) % JOINERS);
    let rows = String::from_iter((0..JOINERS).map(row));
    shell.write(
        "staff.csv",
        format!("email,name,manager,skills\n{rows}ana.ribeiro@example.com,Ana R,n2@example.com,\n"),
    );
    let line = "sync user staff.csv --missing deactivate --where department=Sales --max-changes 100 --apply";
    match seed.map(fastrand::Rng::with_seed) {
        Some(mut random) => {
            for write in ["POST /api/v2/users HTTP", "PATCH /api/v2/users/", "PATCH /api/v2/users/"] {
                // However late the kill comes, the run has not ended and leaves work for the next.
                tap.hold_after(write, tap.count(write) + 4);
                let was_killed = kill(&shell, &tap, line, (write, random.usize(1..4)), &mut random).await;
                assert!(was_killed, "it ended by itself, with {} of {write} sent in all", tap.count(write));
                tap.release();
            }
        }
        None => {
            let (first, second) = (shell.start(line), shell.start(line));
            let (first, second) = tokio::join!(Run::of(first), Run::of(second));
            assert!((first.stderr + &second.stderr).contains("another sync of the kind user is running"));
        }
    }
    shell.run(line).await.exits(0);
    let journals = Vec::from_iter(shell.files().into_iter().filter(|name| name.ends_with(".jsonl")));
    let has_failure = |name: &String| shell.read(name).contains(r#""event":"failed""#);
    assert!(!journals.is_empty() && !journals.iter().any(has_failure), "a creation that is sent again fails");
    shell.run("snapshot after --kind user").await.exits(0);
    files(&shell, "after/")
}

#[tokio::test]
async fn a_sync_leaves_the_same_org() {
    let (alone, first, second) = tokio::join!(synced(None), synced(Some(1)), synced(Some(2)));
    assert!(alone.values().any(|file| file.contains("email:n5@example.com")));
    assert!(first == alone && second == alone);
}

#[tokio::test]
async fn an_extract_leaves_the_same_tables() {
    let ((_sandbox, tap, shell), mut random) = (org().await, fastrand::Rng::with_seed(1));
    let today = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::UTC).date();
    let line = |folder| format!("extract {folder} --from {}", today - jiff::Span::new().days(20));
    let mut kills = 0;
    for _ in 0..8 {
        kills += u32::from(kill(&shell, &tap, &line("killed"), (" /api/v2/", random.usize(2..12)), &mut random).await);
        for (name, text) in files(&shell, "killed/").iter().filter(|(name, _)| name.ends_with(".jsonl")) {
            assert!(text.lines().all(|row| serde_json::from_str::<Value>(row).is_ok()), "{name} is not whole");
        }
    }
    assert!(kills >= 4);
    shell.run(&line("killed")).await.exits(0);
    shell.run(&line("alone")).await.exits(0);

    let [mut killed, mut alone] = ["killed/", "alone/"].map(|folder| files(&shell, folder));
    // Calls have arrived today between the two.
    let now = format!("conversations/{today}.jsonl");
    let ids = |text: &str| {
        Vec::from_iter(text.lines().map(|row| serde_json::from_str::<Value>(row).unwrap()["conversationId"].clone()))
    };
    assert!(ids(&alone[&now]).starts_with(&ids(&killed[&now])));
    assert!(killed.keys().eq(alone.keys()));
    [&mut killed, &mut alone].into_iter().for_each(|files| files.retain(|name, _| !name.contains(&today.to_string())));
    assert!(
        alone
            .iter()
            .filter(|(name, _)| name.starts_with("segments"))
            .map(|(_, text)| text.lines().count())
            .sum::<usize>()
            > 100
    );
    assert_eq!(killed.iter().find(|(name, text)| alone[*name] != **text).map(|(name, _)| name), None);
}
