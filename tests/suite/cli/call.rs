//! `call`: what it takes, what it refuses, and what it prints.

use serde_json::json;

use crate::support::{Answer, Platform, Shell, assert_has};

const EXACT: &str = r#"{"z":12345678901234567890123,"a":1.10,"e":1E-7,"t":"é\n\"","l":[],"o":{}}"#;

fn echoing() -> Platform {
    Platform::new(|seen| Answer::raw("application/json", seen.body.clone()))
}

#[tokio::test]
async fn values_take_their_type_from_the_schema() {
    let platform = Platform::always(json!({}));
    let shell = Shell::at(&platform).await;
    for (line, target, body) in [
        (
            "getFlowsDatatableRow datatableId=1e3 rowId=007 showbrief=False",
            "/flows/datatables/1e3/rows/007?showbrief=false",
            "",
        ),
        ("getUsers id=a id=b=c pageSize=05 --query new=a&b", "/users?pageSize=5&id=a&id=b%3Dc&new=a%26b", ""),
        (
            "patchUser userId=u body.version=3 body.title=007 body.employerInfo.employeeId=12",
            "/users/u",
            r#"{"version":3,"title":"007","employerInfo":{"employeeId":"12"}}"#,
        ),
        (
            "patchUser userId=u body.profileSkills=1 body.addresses=[] body.chat=null",
            "/users/u",
            r#"{"profileSkills":["1"],"addresses":[],"chat":null}"#,
        ),
        (
            r#"patchUser body.title=new --params {"userId":"u"} --body {"title":"old","n":1.0}"#,
            "/users/u",
            r#"{"title":"new","n":1.0}"#,
        ),
        (
            "postFlowsDatatableRows datatableId=t dataTableRow.key=007 body.n=7 body.on=true",
            "/flows/datatables/t/rows",
            r#"{"key":"007","n":7,"on":true}"#,
        ),
        ("putFlowsDatatableRow datatableId=t rowId=r", "/flows/datatables/t/rows/r", ""),
    ] {
        shell.run(&format!("call {line}")).await.exits(0);
        let seen = platform.seen().pop().unwrap();
        assert_eq!((seen.target.strip_prefix("/api/v2").unwrap(), seen.text()), (target, body));
    }
    assert_eq!(platform.seen().pop().unwrap().header("content-length"), Some("0"));
}

#[tokio::test]
async fn json_passes_through_exactly() {
    let platform = echoing();
    let shell = Shell::at(&platform).await;
    let run = |flags: &str| format!("call postUsersSearch --body - {flags}").trim().to_owned();
    assert_eq!(shell.pipe(EXACT, &run("-o jsonl")).await.stdout.trim(), EXACT);
    assert_eq!(platform.only().text(), EXACT);
    assert_eq!(shell.pipe(EXACT, &run("--jq . -o jsonl")).await.stdout.trim(), EXACT);
    assert_eq!(
        shell.pipe(EXACT, &run("")).await.stdout,
        "{\n  \"z\": 12345678901234567890123,\n  \"a\": 1.10,\n  \"e\": 1E-7,\n  \"t\": \"é\\n\\\"\",\n  \"l\": [],\n  \"o\": {}\n}\n"
    );
}

#[tokio::test]
async fn a_body_is_read_however_it_was_saved() {
    let platform = echoing();
    let shell = Shell::at(&platform).await;
    let text = "{\r\n\"name\": \"José\"\r\n}\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [text.into(), format!("\u{feff}{text}").into_bytes(), utf16] {
        shell.write("body.json", saved);
        assert_eq!(
            shell.run("call postRoutingSkills --body @body.json").await.exits(0).json(),
            json!({"name": "José"})
        );
    }
}

#[tokio::test]
async fn bad_input_exits_2_with_its_cause_and_sends_nothing() {
    let platform = echoing();
    let shell = Shell::at(&platform).await;
    shell.write("deep.json", "[".repeat(100_000));
    shell.write("big.json", format!("\"{}\"", "x".repeat(32 << 20)));
    for (line, cause) in [
        ("getUser", "Missing the required parameter \"userId\" when calling getUser"),
        ("deleteUser userId=", "is empty"),
        ("getUsres", "did you mean getUsers"),
        ("getUsers pagesize=1", "did you mean pageSize"),
        ("getUsers pageSize=ten", "must be a whole number"),
        ("getUsers pageSize=1 pageSize=2", "takes one value"),
        ("getUsers oops", "NAME=VALUE"),
        ("getUsers state=asleep --strict", "not one of the listed values"),
        ("getUsers --params [1]", "give an object"),
        ("getUsers --body {}", "takes no body"),
        ("getUsers --jq .[", "not a valid filter"),
        ("getUsers --jq nosuch", "unknown filter `nosuch`"),
        ("getUsers --header Authorization:x", "set by Cordboard"),
        ("getUsers --out no/folder/x", "cannot write"),
        ("getUsers --limit 1", "--limit needs"),
        ("getUsers --wait", "starts no job"),
        ("getUser userId=u --all", "cannot be paged"),
        ("deleteUser userId=u --read-only", "read-only"),
        ("patchUser userId=u body.version=one", "must be a whole number"),
        ("patchUser userId=u body.title.x=1", "which is text"),
        ("patchUser userId=u body..x=1", "not a path"),
        ("patchUser userId=u --body {\"a\":}", "not valid JSON: expected value at line 1 column 6"),
        ("patchUser userId=u --body deep.json", "put @ before"),
        ("patchUser userId=u --body -", "it is empty"),
        ("patchUser userId=u --body @none.json", "cannot read"),
        ("patchUser userId=u --body @deep.json", "limit of 100 levels"),
        ("patchUser userId=u --body @big.json", "limit of 32 MiB"),
    ] {
        let run = shell.run(&format!("call {line}")).await.exits(2).says(cause);
        assert!(run.stdout.is_empty() && run.stderr.len() < 300, "{run:?}");
    }
    assert!(platform.seen().is_empty());
}

#[tokio::test]
async fn exit_codes_tell_failures_apart() {
    let platform =
        Platform::new(|seen| Answer::json(json!({"message": "No."})).status(seen.path()[14..].parse().unwrap()));
    let shell = Shell::at(&platform).await;
    shell.run("call getUser userId=404").await.exits(1).says("No. (HTTP 404)");
    shell.run("call getUser userId=401").await.exits(3);
    assert_eq!(shell.run("call getUser userId=304").await.exits(0).says("Not modified").stdout, "");
    let nobody = Shell::new().set("CORDBOARD_API_URL", platform.serve().await);
    assert_eq!(nobody.run("call getUsers").await.exits(3).says("Token is not set").says("--sandbox").stdout, "");
    assert_eq!(platform.seen().len(), 3);
}

#[tokio::test]
async fn a_dry_run_prints_the_request_without_its_secrets() {
    let platform = echoing();
    let shell = Shell::at(&platform).await;
    let line = "call postUserPassword userId=u body.newPassword=hunter2 --header X-Gateway-Key:hunter2 --query token=hunter2 --dry-run";
    let mut preview = shell.run(line).await.exits(0).json();
    assert!(preview["url"].take().as_str().unwrap().ends_with("/api/v2/users/u/password?token=%5Bredacted%5D"));
    let headers = json!({"accept": "application/json", "content-type": "application/json", "x-gateway-key": "[redacted]", "authorization": "Bearer [redacted]"});
    assert_eq!(
        preview,
        json!({"method": "POST", "url": null, "headers": headers, "body": {"newPassword": "[redacted]"}})
    );
    assert!(platform.seen().is_empty());
}

#[tokio::test]
async fn no_secret_is_logged_but_a_new_clients_secret_reaches_the_caller() {
    let platform = Platform::new(|seen| match seen.is_login() {
        true => Answer::token("hunter2-token", 3600),
        false => Answer::json(json!({"secret": "hunter2-new"})).header("set-cookie", "hunter2-cookie"),
    });
    let shell = Shell::signing_in_at(&platform.serve().await, "id", "hunter2-secret");
    let run = shell
        .run("call postOauthClients body.name=n body.secret=hunter2-body -vvv")
        .await
        .exits(0)
        .says("POST /api/v2/oauth/clients");
    assert!(!run.stderr.contains("hunter2") && !run.stderr.contains("aWQ6"), "{}", run.stderr);
    assert_eq!(run.json()["secret"], "hunter2-new");
    let run = shell.run("call postOauthClients body.name=n --jq .+1").await.exits(1).says("the call succeeded");
    assert!(!run.stderr.contains("hunter2"), "{}", run.stderr);
    for file in shell.files() {
        assert!(
            file.starts_with(".config/cordboard/tokens/") && !shell.read(&file).contains("hunter2-secret"),
            "{file}"
        );
    }
}

#[tokio::test]
async fn tables_and_yaml_keep_text_as_text() {
    let page = r#"{"entities":[{"name":"日本\u001b[2J","id":"007","division":{"name":"no"},"n":1.10},{"id":"b","tags":["x","y: z"]}]}"#;
    let shell = Shell::at(&Platform::new(move |_| Answer::raw("application/json", page))).await;
    assert_eq!(
        shell.run("call getUsers -o table").await.stdout,
        "id   name      division.name  n     tags\n007  日本 [2J  no             1.10\nb                                   x, y: z\n"
    );
    assert_eq!(
        shell.run("call getUsers -o yaml").await.stdout,
        "entities:\n  - name: \"日本\\u001b[2J\"\n    id: \"007\"\n    division:\n      name: \"no\"\n    \"n\": 1.10\n  - id: b\n    tags:\n      - x\n      - \"y: z\"\n"
    );
    let row = r#"call getUsers --jq ["a\"b\t\\",null,1.10]|@csv,@tsv"#;
    assert_eq!(shell.run(row).await.json_lines(), [json!("\"a\"\"b\t\\\",,1.10"), json!("a\"b\\t\\\\\t\t1.10")]);
    assert_eq!(shell.run("call getUsers --jq .entities[].id").await.stdout, "\"007\"\n\"b\"\n");
}

#[tokio::test]
async fn text_is_printed_as_it_came_and_broken_json_is_an_error() {
    let shell = Shell::at(&Platform::new(|_| Answer::raw("text/plain", "{ \"a\": ${input.a} }"))).await;
    assert_eq!(
        shell.run("call getIntegrationsActionTemplate actionId=a fileName=f").await.exits(0).stdout,
        "{ \"a\": ${input.a} }"
    );
    assert_has(shell.run("call getUsers").await.exits(1).stderr, "not valid JSON");
}

#[tokio::test]
async fn a_password_is_hidden_where_a_path_names_it_or_the_body_was_encoded_twice() {
    let operations = json!([
        {"op": "replace", "path": "password", "value": "Hunter-3"}, {"op": "replace", "path": "title", "value": "Lead"},
    ]);
    let shell = Shell::at(&Platform::new(|_| Answer::empty(204))).await;
    shell.write("scim.json", json!({"Operations": operations}).to_string());
    let shown = shell.run("call patchScimUser userId=u --body @scim.json --dry-run").await.exits(0).json();
    let values = [0, 1].map(|index| shown["body"]["Operations"][index]["value"].clone());
    assert_eq!(values, ["[redacted]", "Lead"]);

    shell.write("twice.json", json!(json!({"password": "Hunter-3"}).to_string()).to_string());
    let run = shell.run("call postUsers --body @twice.json --dry-run").await.exits(0);
    assert!(run.stdout.contains("[redacted]") && !format!("{run:?}").contains("Hunter"), "{run:?}");
}
