//! A file that `--out` names is whole, is in the format that its name says, and replaces no input.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Answer, Platform, Shell, assert_has, entities, until};

/// Two users a page, of which there are three.
fn users() -> Platform {
    Platform::new(|seen| {
        Answer::json(json!({"entities": entities(seen.page() * 2 - 1..=seen.page() * 2), "pageCount": 3, "total": 6}))
    })
}

#[tokio::test]
async fn a_sheet_holds_every_page_unless_one_is_named() {
    let shell = Shell::at(&users()).await;
    let all = "id\nu1\nu2\nu3\nu4\nu5\nu6\n";
    for flags in ["", " pageSize=2", " -o csv", " --jq .entities"] {
        let run = shell.run(&format!("call getUsers --no-original --out u.csv{flags}")).await.exits(0);
        assert!(!run.says("state=active, the platform's default; state=any").stderr.contains("one page"));
        assert_eq!(shell.read("u.csv"), all, "{flags}");
    }
    let run = shell.run("call getUsers state=any --no-original -o csv").await.exits(0);
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (all, ""));
    let named = shell.run("call getUsers pageNumber=2 --no-original -o csv").await.exits(0).says("one page");
    assert_eq!(named.stdout, "id\nu3\nu4\n");
    for flags in ["-o table", "--jq .entities[].id"] {
        shell.run(&format!("call getUsers {flags}")).await.exits(0).says("one page of a longer list");
    }
}

#[tokio::test]
async fn each_row_of_a_bulk_of_lists_is_read_to_its_end() {
    let shell = Shell::at(&users()).await;
    shell.write("in.csv", "state,pageNumber\nactive,\ninactive,3\n");
    let rows = shell.run("bulk getUsers in.csv --apply -o jsonl").await.exits(0).json_lines();
    assert_eq!(rows[0]["body"], json!({"entities": entities(1..=6), "total": 6}));
    assert_eq!(rows[1]["body"]["entities"], entities(5..=6));
    shell.run("bulk getUsers in.csv --apply --out out.csv --columns row,body.id").await.exits(0);
    assert_eq!(shell.read("out.csv"), "row,body.id\n2,u1\n2,u2\n2,u3\n2,u4\n2,u5\n2,u6\n3,u5\n3,u6\n");
}

#[tokio::test]
async fn a_list_that_stalls_or_cannot_be_walked_leaves_the_good_file() {
    let shell = Shell::at(&Platform::always(json!({"entities": entities(1..=2), "pageCount": 9}))).await;
    shell.write("in.csv", "state\nactive\n");
    for line in [
        "call getUsers",
        "call getUsers --all",
        "get group",
        "bulk getUsers in.csv --apply",
        "call getLanguagesTranslationsBuiltin language=de",
    ] {
        shell.write("u.csv", "good");
        shell.run(&format!("{line} --out u.csv")).await.exits(4).says("u.csv.incomplete");
        assert_eq!(shell.read("u.csv"), "good", "{line}");
        std::fs::remove_file(shell.path("u.csv.incomplete")).unwrap();
    }
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_keeps_the_rows_of_a_walk_or_a_task_as_incomplete() {
    for line in ["call getUsers", "get user", "call exportUsers"] {
        let platform = Platform::new(|seen| {
            let page = json!({"entities": entities([seen.page()]), "pageCount": seen.page() + 1});
            Answer::json(page).after(Duration::from_secs(if seen.page() < 3 { 0 } else { 600 }))
        });
        let shell = Shell::at(&platform).await;
        shell.write("u.csv", "good");
        let child = shell.start(&format!("{line} --out u.csv --timeout 600000"));
        until(async || platform.seen().iter().any(|seen| seen.page() == 3)).await;
        Shell::signal(child, "-TERM").await.exits(4).says("u.csv.incomplete");
        assert_eq!(shell.read("u.csv"), "good");
        assert_has(shell.read("u.csv.incomplete"), "u2");
    }
}

#[tokio::test]
async fn a_job_that_fell_short_does_not_take_the_files_name() {
    let platform = Platform::new(|seen| match seen.path() {
        "/file" => Answer::raw("text/csv", "key\n1\n"),
        _ => {
            let link = format!("http://{}/file", seen.header("host").unwrap());
            Answer::json(json!({"id": "j", "status": "Succeeded", "downloadURI": link, "errorCount": 2}))
        }
    });
    let (shell, line) = (Shell::at(&platform).await, "call postFlowsDatatableExportJobs datatableId=t --wait");
    shell.run(&format!("{line} -o csv --out rows.csv")).await.exits(4).says("errorCount is 2");
    for name in ["rows.xlsx", "rows.parquet"] {
        shell.run(&format!("{line} --out {name}")).await.exits(2).says("end --out in .csv");
    }
    assert_eq!(
        (shell.files(), shell.read("rows.csv.incomplete")),
        (vec!["rows.csv.incomplete".into()], "key\n1\n".into())
    );
}

#[tokio::test]
async fn the_ending_chooses_the_format_and_one_that_cannot_be_written_is_refused() {
    let platform = users();
    let shell = Shell::at(&platform).await;
    for line in [
        "call getUsers",
        "call getUsers --all",
        "get user",
        "call exportUsers",
        "call deleteUser userId=u",
        "bulk deleteUser userId=u",
    ] {
        shell.run(&format!("{line} --out x.parquet")).await.exits(2).says("cannot be written");
    }
    shell.run("bulk postUsers new.ods --template").await.exits(2).says(".csv or .xlsx");
    shell.run("openapi --area routing --out x.csv").await.exits(2).says("JSON or YAML");
    assert_eq!(platform.seen().len(), 0);
    shell.run("call getUsersMe --out me.xml").await.exits(2).says("cannot be written");
    assert_eq!(shell.files(), Vec::<String>::new());

    for (line, name, lines) in [
        ("call getUsers --all", "q.jsonl", 6),
        ("call getUsers", "q.NDJSON", 1),
        ("bulk getUsers state=any", "q.jsonl", 1),
        ("call getUsers --all -o jsonl", "q.dat", 6),
    ] {
        shell.run(&format!("{line} --out {name}")).await.exits(0);
        let values: Vec<Value> = shell.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(values.len(), lines, "{line}");
    }
    shell.run("call getUsers --all --limit 1 --out q.yaml").await.exits(0);
    assert_eq!(shell.read("q.yaml"), shell.run("call getUsers --all --limit 1 -o yaml").await.stdout);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn no_output_replaces_an_input_or_another_output() {
    let platform = users();
    let shell = Shell::at(&platform).await;
    shell.write("in.csv", "userId\nu1\n");
    shell.write("in.json", "{}");
    std::os::unix::fs::symlink("in.csv", shell.path("link.csv")).unwrap();
    std::fs::hard_link(shell.path("in.csv"), shell.path("hard")).unwrap();
    for line in [
        "bulk deleteUser in.csv --apply --out ./in.csv",
        "bulk deleteUser in.csv --out link.csv",
        "bulk deleteUser in.csv --apply --failures in.csv",
        "bulk deleteUser in.csv --save-plan hard",
        "call postUsers --body @in.json --out in.json",
        "call getUsers --params @in.json --out in.json",
        "call importDatatable datatableId=t csv=@in.csv --out in.csv",
        "call postFlowsDatatableImportCsvJobs datatableId=t --upload in.csv --out in.csv",
        "apply in.json --out in.json",
        "apply plan.json --secrets @in.json --out in.json",
    ] {
        shell.run(line).await.exits(2).says("would replace a file that this command reads");
    }
    shell.run_after("exec <in.csv", "bulk deleteUser - --out in.csv").await.exits(2).says("would replace");
    shell.run("set user u title=a --save-plan p.json --out ./p.json").await.exits(2).says("both name");
    assert_eq!((shell.read("in.csv"), shell.read("in.json")), ("userId\nu1\n".into(), "{}".into()));
    assert_eq!(platform.seen().len(), 0);
}

#[tokio::test]
async fn a_run_that_cannot_start_leaves_an_earlier_report() {
    let shell = Shell::at(&users()).await;
    shell.write("report.jsonl", "good");
    shell.run("bulk deleteUser userId=u --apply --read-only --out report.jsonl").await.exits(2);
    assert_eq!(shell.read("report.jsonl"), "good");
}

#[tokio::test]
async fn a_profile_is_replaced_only_on_request() {
    let shell = Shell::new();
    let add = |port: u16, flag: &str| {
        let url = format!("http://127.0.0.1:{port}");
        format!("profile add p --client-id id --secret-stdin --api-url {url} --login-url {url}{flag}")
    };
    let everything = || Vec::from_iter(shell.files().iter().map(|name| shell.read(name)));
    shell.pipe("first", &add(1, "")).await.exits(0);
    let before = everything();
    shell.pipe("second", &add(2, "")).await.exits(2).says("`p` exists").says("--replace");
    assert_eq!(everything(), before);
    shell.pipe("second", &add(2, " --replace")).await.exits(0);
    assert_has(shell.run("profile list").await.stdout, "127.0.0.1:2");
}
