//! One change makes the same requests from every surface.

use serde_json::{Value, json};

use crate::support::{Browser, Mcp, Shell, TappedOrg, assert_has};

struct Change {
    operation: &'static str,
    /// What follows `set`.
    set: &'static str,
    sheet: &'static str,
    /// What follows the operation's name in `bulk` with no file.
    pairs: &'static str,
    params: Value,
}

const SURFACES: [&str; 7] = ["set", "sheet", "pairs", "JSON body", "saved plan", "HTTP", "MCP"];

impl Change {
    async fn make(&self, surface: &str, shell: &Shell) {
        let Self { operation, set, sheet, pairs, params } = self;
        let line = match surface {
            "set" => format!("set {set} --apply"),
            "sheet" => {
                shell.write("rows.csv", sheet);
                format!("bulk {operation} rows.csv --apply")
            }
            "pairs" => format!("bulk {operation} {pairs} --apply"),
            "JSON body" => {
                let pair = |(key, value): (&String, &Value)| {
                    format!("{key}={}", value.as_str().map_or(value.to_string(), String::from)).replace(' ', "␣")
                };
                let pairs: Vec<String> = params.as_object().unwrap().iter().map(pair).collect();
                format!("bulk {operation} {} --apply", pairs.join(" "))
            }
            "saved plan" => {
                shell.run(&format!("set {set} --save-plan plan.json")).await.exits(0);
                "apply plan.json".into()
            }
            "HTTP" => return over_http(shell, operation, params).await,
            _ => return over_mcp(shell, operation, params).await,
        };
        shell.run(&line).await.exits(0).says("1 applied");
    }

    /// The requests, which are the same from each surface.
    async fn requests(&self) -> Vec<String> {
        let mut all = Vec::new();
        for surface in SURFACES {
            let org = TappedOrg::start().await;
            self.make(surface, &org.shell).await;
            all.push(org.take_writes());
            assert_eq!(all.last(), all.first(), "{surface} and {}", SURFACES[0]);
        }
        all.remove(0)
    }
}

async fn over_http(shell: &Shell, operation: &str, params: &Value) {
    let mut explorer = shell.start("explore --port 0 --no-open --allow-writes");
    let url = Shell::line(explorer.stdout.as_mut().unwrap()).await;
    let (origin, token) = url.split_once("/?token=").unwrap();
    let browser = Browser::at(origin).with("authorization", &format!("Bearer {token}"));
    browser.carry_out(json!({"operation": operation, "params": params})).await;
}

async fn over_mcp(shell: &Shell, operation: &str, params: &Value) {
    let mut mcp = Mcp::writing(shell).await;
    let plan = mcp.tool("plan_change", json!({"name": operation, "params": params})).await;
    assert_eq!(mcp.tool("apply_plan", json!({"id": plan["id"]})).await["outcomes"], json!({"applied": 1}));
}

#[tokio::test]
async fn a_patch_is_the_same_from_every_surface() {
    let change = Change {
        operation: "patchUser",
        set: "user zola.okafor@example.com title=Team␣Lead department=Retention",
        sheet: "User Email,Title,Department\nzola.okafor@example.com,Team Lead,Retention\n",
        pairs: "userId=email:zola.okafor@example.com body.title=Team␣Lead body.department=Retention",
        params: json!({
            "userId": "email:zola.okafor@example.com",
            "body": {"title": "Team Lead", "department": "Retention"},
        }),
    };
    let [request] = change.requests().await.try_into().unwrap();
    let body = request.strip_prefix("PATCH /api/v2/users/").unwrap().split_once(' ').unwrap().1;
    assert_eq!(body.parse::<Value>().unwrap(), json!({"title": "Team Lead", "department": "Retention", "version": 1}));
}

#[tokio::test]
async fn a_put_is_the_same_from_every_surface() {
    let change = Change {
        operation: "putRoutingQueue",
        set: "queue Support description=Nights callingPartyName=Help mediaSettings.call.alertingTimeoutSeconds=25",
        sheet: "Queue Name,Calling Party Name,Description,mediaSettings.call.alertingTimeoutSeconds\nSupport,Help,Nights,25\n",
        pairs: "queueId=name:Support body.mediaSettings.call.alertingTimeoutSeconds=25 body.description=Nights body.callingPartyName=Help",
        params: json!({
            "queueId": "name:Support",
            "body": {
                "description": "Nights",
                "callingPartyName": "Help",
                "mediaSettings": {"call": {"alertingTimeoutSeconds": 25}},
            },
        }),
    };
    let [request] = change.requests().await.try_into().unwrap();
    for part in ["PUT /api/v2/routing/queues/", r#""name":"Support""#, r#""alertingTimeoutSeconds":25"#, "serviceLevel"]
    {
        assert_has(&request, part);
    }
}

#[tokio::test]
async fn a_move_to_another_division_is_the_same_from_every_surface() {
    let change = Change {
        operation: "putRoutingQueue",
        set: "queue Support division=name:Europe description=Moved",
        sheet: "Queue Name,Division Name,Description\nSupport,Europe,Moved\n",
        pairs: "queueId=name:Support body.division.id=name:Europe body.description=Moved",
        params: json!({"queueId": "name:Support", "body": {"division": {"id": "name:Europe"}, "description": "Moved"}}),
    };
    let requests = change.requests().await;
    assert_eq!(requests.len(), 2, "{requests:?}");
    assert_has(requests.join("\n"), "/objects/QUEUE");
}
