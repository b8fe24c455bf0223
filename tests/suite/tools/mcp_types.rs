//! Arguments whose types an MCP client has changed.

use serde_json::json;

use crate::support::{Mcp, Platform, Shell};

#[tokio::test]
async fn the_tools_own_arguments_are_put_right_and_blanks_are_absent() {
    let mut mcp = Mcp::start(&Shell::new(), "--sandbox").await;
    let expected =
        mcp.call(json!({"name": "getUsers", "all": true, "limit": 2, "fields": ["id"]})).await["items"].clone();
    assert_eq!(expected.as_array().unwrap().len(), 2);
    for (all, limit, fields) in
        [(json!("true"), json!("2"), json!("[\"id\"]")), (json!("True"), json!(2.0), json!(["id"]))]
    {
        let given = json!({
            "name": "getUsers", "all": all, "limit": limit, "fields": fields,
            "params": "", "reply": 0, "part": " ", "offset": "", "maxChanges": 0, "dryRun": "false", "replace": "",
        });
        assert_eq!(mcp.call(given).await["items"], expected);
    }
    let found = mcp.tool("search_operations", json!({"query": "", "area": "", "limit": 0})).await;
    assert!(found["error"].is_null(), "{found}");
    for doubtful in [json!({"limit": 2.5}), json!({"limit": "two"}), json!({"all": "yes"})] {
        let mut given = doubtful;
        given["name"] = "getUsers".into();
        assert_eq!(mcp.call(given).await["error"]["kind"], "refused");
    }
}

#[tokio::test]
async fn params_follow_their_schema_and_text_stays_text() {
    let platform = Platform::always(json!({}));
    let shell = Shell::at(&platform).await;
    let mut mcp = Mcp::writing(&shell).await;
    for size in [json!("2"), json!(2.0), json!("2.0")] {
        mcp.operation("getUsers", json!({"pageSize": size, "pageNumber": 0, "id": "[\"a\", \"b\"]"})).await;
        let sent = platform.seen().pop().unwrap();
        assert_eq!([sent.query("pageSize"), sent.query("pageNumber")], [Some("2".into()), Some("0".into())]);
        assert!(sent.target.contains("id=a&id=b"), "{}", sent.target);
    }
    let body =
        r#"{"version": "3", "acdAutoAnswer": "true", "title": "{\"a\": 1}", "department": "007", "newer": 1.50}"#;
    mcp.operation("patchUser", json!({"userId": "u", "body": body})).await;
    let sent = platform.seen().into_iter().find(|seen| seen.method == "PATCH").unwrap();
    assert_eq!(
        sent.text(),
        r#"{"version":3,"acdAutoAnswer":true,"title":"{\"a\": 1}","department":"007","newer":1.50}"#
    );
}
