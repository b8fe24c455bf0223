//! `--save-plan` and `apply`.

use std::os::unix::fs::PermissionsExt;

use serde_json::Value;

use crate::support::{Shell, TappedOrg, assert_has};

const ZOLA: &str = "user zola.okafor@example.com";
const NOTHING: [&str; 0] = [];

async fn with_plan(line: &str) -> TappedOrg {
    let org = TappedOrg::start().await;
    org.shell.run(&format!("{line} --save-plan plan.json")).await.exits(0).says("cordboard apply plan.json");
    assert_eq!(org.take_writes(), NOTHING);
    org
}

async fn field(shell: &Shell, object: &str, field: &str) -> Value {
    shell.run(&format!("get {object}")).await.exits(0).json()[field].take()
}

#[tokio::test]
async fn a_plan_is_private_and_is_sent_once() {
    let org = with_plan("bulk postRoutingSkills body.name=Nights").await;
    assert_eq!(org.shell.path("plan.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_has(org.shell.run("apply plan.json --show").await.exits(0).says(&org.url).stdout, "Nights");
    org.shell.run("apply plan.json --read-only").await.exits(2).says("read-only");
    assert_eq!(org.take_writes(), NOTHING);
    org.shell.run("apply plan.json").await.exits(0).says("1 applied").says("To undo");
    org.shell.write("copy.json", org.shell.read("plan.json"));
    for line in ["apply plan.json", "apply copy.json"] {
        org.shell.run(line).await.exits(2).says("applied");
    }
    org.shell.run("apply plan.json --resume").await;
    assert_eq!(org.take_writes().len(), 1);
}

#[tokio::test]
async fn of_several_that_apply_it_at_once_one_sends_it() {
    let org = TappedOrg::start().await;
    org.shell.write("rows.csv", (0..10).fold("name\n".to_owned(), |rows, row| format!("{rows}Group {row}\n")));
    org.shell.run("bulk postRoutingWrapupcodes rows.csv --save-plan plan.json").await.exits(0);
    let runs = futures_util::future::join_all((0..6).map(|_| org.shell.run("apply plan.json"))).await;
    let mut codes: Vec<i32> = runs.iter().map(|run| run.code).collect();
    codes.sort_unstable();
    assert_eq!((codes, org.take_writes().len()), (vec![0, 2, 2, 2, 2, 2], 10), "{runs:?}");
}

#[tokio::test]
async fn another_org_refuses_it() {
    let (org, other) = (with_plan(&format!("set {ZOLA} title=Coach")).await, TappedOrg::start().await);
    other.shell.write("plan.json", org.shell.read("plan.json"));
    other.shell.run("apply plan.json").await.exits(2).says("another org");
    assert_eq!(other.take_writes(), NOTHING);
}

#[tokio::test]
async fn a_colleagues_edit_is_kept_and_one_of_the_same_field_fails_its_row() {
    let org = TappedOrg::start().await;
    let (shell, colleague) = (&org.shell, Shell::signing_in_at(&org.url, "sandbox", "sandbox"));
    shell.run("set queue Billing description=Ours --apply").await.exits(0);
    shell.write("rows.csv", "Queue Name,Description\nSupport,Ours\nSales,Ours\nBilling,Ours\n");
    shell.run("bulk putRoutingQueue rows.csv --save-plan plan.json").await.exits(0).says("2 to send, 1 with no change");
    for edit in ["Support callingPartyName=Theirs", "Sales description=Theirs", "Billing description=Theirs"] {
        colleague.run(&format!("set queue {edit} --apply")).await.exits(0);
    }
    let rows = shell.run("apply plan.json -o jsonl").await.exits(4).json_lines();
    assert_eq!(rows.iter().map(|row| &row["outcome"]).collect::<Vec<_>>(), ["applied", "failed", "unchanged"]);
    assert_eq!(rows[1]["error"]["kind"], "conflict");
    assert_eq!(field(shell, "queue Support", "callingPartyName").await, "Theirs");
    for (queue, description) in [("Support", "Ours"), ("Sales", "Theirs"), ("Billing", "Theirs")] {
        assert_eq!(field(shell, &format!("queue {queue}"), "description").await, description);
    }
}

#[tokio::test]
async fn a_damaged_or_newer_file_is_refused_and_one_that_was_saved_again_is_not() {
    let org = with_plan(&format!("set {ZOLA} title=Chefin␣für␣Zoë")).await;
    let plan = org.shell.read("plan.json");
    for (text, cause) in [
        (plan[..plan.find("Chefin").unwrap()].to_owned(), "damaged"),
        (plan.replace("Chefin", "Chef"), "changed or damaged"),
        (plan.replacen("\"version\": 1", "\"version\": 2", 1), "upgrade Cordboard"),
        (String::new(), "not a saved plan"),
        ("name\nNights\n".into(), "not a saved plan"),
        ("[1]".into(), "not a saved plan"),
    ] {
        org.shell.write("bad.json", text);
        org.shell.run("apply bad.json").await.exits(2).says("bad.json").says(cause);
    }
    assert_eq!(org.take_writes(), NOTHING);
    let marked = format!("\u{feff}{}", plan.replace('\n', "\r\n"));
    org.shell.write("plan.json", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    org.shell.run("apply plan.json --show").await.exits(0);
    org.shell.pipe(marked, "apply -").await.exits(0);
    assert_eq!(field(&org.shell, ZOLA, "title").await, "Chefin für Zoë");
}

#[tokio::test]
async fn a_password_is_not_saved_and_is_given_from_outside_the_command_line() {
    const PASSWORD: &str = "Hunter-3!x9";
    for (flag, stdin) in [
        ("--secret body.password=env:NEW", ""),
        ("--secret body.password=@secret.txt", ""),
        ("--secret body.password=-", "Hunter-3!x9\n"),
        ("--secrets -", r#"{"body.password": "Hunter-3!x9"}"#),
    ] {
        let mut org =
            with_plan(&format!("bulk postUsers body.name=Kim body.email=kim@example.com body.password={PASSWORD}"))
                .await;
        org.shell = org.shell.set("NEW", PASSWORD).set("BLANK", "");
        for (flag, cause) in [
            ("", "--secret body.password=env:"),
            (" --secret body.password=env:UNSET", "UNSET is not set"),
            (" --secret body.password=env:BLANK", "is empty"),
            (" --secret password=env:NEW", "but body.password"),
            (" --secret body.password=Hunter-3!x9", "command line"),
        ] {
            assert!(
                !org.shell.run(&format!("apply plan.json{flag}")).await.exits(2).says(cause).stderr.contains(PASSWORD)
            );
        }
        assert_eq!(org.take_writes(), NOTHING);
        org.shell.write("secret.txt", format!("\u{feff}{PASSWORD}\r\n"));
        let run = org.shell.pipe(stdin, &format!("apply plan.json {flag} -o jsonl")).await.exits(0);
        assert_has(&org.take_writes()[0], &format!("\"password\":\"{PASSWORD}\""));
        let kept = org.shell.files().into_iter().filter(|file| file != "secret.txt").map(|file| org.shell.read(&file));
        assert!(!kept.chain([run.stdout, run.stderr]).any(|text| text.contains(PASSWORD)));
    }
}

#[tokio::test]
async fn no_plan_is_saved_beside_apply_over_a_sheet_or_with_a_refused_row() {
    let org = TappedOrg::start().await;
    let sheet = "User Email,Title\nnobody@example.com,Coach\n";
    org.shell.write("rows.csv", sheet);
    for (line, cause) in [
        ("bulk patchUser rows.csv --save-plan plan.json --apply", "cannot be used with"),
        ("undo --apply --save-plan plan.json", "cannot be used with"),
        ("bulk patchUser rows.csv --save-plan plan.json", "no plan was saved"),
        ("bulk patchUser --save-plan rows.csv", "names a sheet"),
        ("bulk patchUser rows.csv --save-plan .", "name of a file"),
        ("call deleteUser userId=u1 --save-plan plan.json", "cordboard bulk deleteUser"),
        ("call offboardUser userId=u1 --query a=b --save-plan plan.json", "leave out --query"),
        ("call exportUsers --save-plan plan.json", "only reads"),
    ] {
        org.shell.run(line).await.exits(2).says(cause);
    }
    assert_eq!((org.shell.path("plan.json").exists(), org.shell.read("rows.csv")), (false, sheet.into()));
    assert_eq!(org.take_writes(), NOTHING);
}

#[tokio::test]
async fn a_task_and_its_undo_can_be_saved() {
    let org = with_plan("call copyUser userId=email:zola.okafor@example.com name=Kim email=kim@example.com").await;
    org.shell.run("apply plan.json").await.exits(0);
    assert_eq!(field(&org.shell, "user kim@example.com", "title").await, "Agent");
    org.take_writes();
    org.shell.run("undo --save-plan undo.json").await.exits(0);
    assert_eq!(org.take_writes(), NOTHING);
    org.shell.run("apply undo.json").await.exits(0).says("undone");
    org.shell.run("get user kim@example.com").await.exits(2);
    org.take_writes();
    org.shell.run("apply undo.json").await.exits(2);
    assert_eq!(org.take_writes(), NOTHING);
}

#[tokio::test]
async fn the_command_that_applies_it_can_be_pasted() {
    let line = "set queue Support description=Nights --save-plan plan(2).json --sandbox";
    Shell::new().run(line).await.exits(0).says("cordboard apply 'plan(2).json'");
}
