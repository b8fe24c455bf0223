//! What is sent for each style, body and way of paging.

use serde_json::{Value, json};

use super::at;
use crate::support::{Answer, Platform, assert_has};

fn ids(items: Value) -> Vec<u64> {
    items.as_array().unwrap().iter().map(|item| item["id"].as_u64().unwrap()).collect()
}

#[tokio::test]
async fn parameters_are_written_in_their_styles() {
    let desk = Platform::always(json!([]));
    let shell = at(&desk).await;
    let filter = r#"filter={"state":"open","age":{"lt":3}}"#;
    shell
        .run(&format!("call ticketsList tags=a,b tags=c ids=1 ids=2 label=x label=y {filter} session=s1"))
        .await
        .exits(0);
    let query = "tags=a%2Cb,c&ids=1%7C2&label=x&label=y&filter%5Bstate%5D=open&filter%5Bage%5D%5Blt%5D=3";
    assert_eq!(desk.only().target, format!("/api/v2/tickets.json?{query}"));
    assert_eq!(desk.only().header("cookie"), Some("session=s1"));
    shell.run("call deleteTicket ticket_id=7").await.exits(0);
    shell.run("call deleteTicket ticket_id=seven").await.exits(2).says("whole number");
    assert_eq!(desk.lines()[1..], ["DELETE /api/v2/tickets/7.json"]);
}

#[tokio::test]
async fn an_address_with_a_path_replaces_the_base_path() {
    let desk = Platform::always(json!({}));
    let (mut shell, url) = (at(&desk).await, desk.serve().await);
    for ending in ["", "/", "/gateway/v3"] {
        shell = shell.set("CORDBOARD_SERVICE_DESK_URL", format!("{url}{ending}"));
        shell.run("call deskStatus").await.exits(0);
    }
    assert_eq!(desk.lines(), ["GET /api/v2/status", "GET /status", "GET /gateway/v3/status"]);
}

#[tokio::test]
async fn forms_and_files_are_encoded() {
    let desk = Platform::new(|_| Answer::empty(204));
    let shell = at(&desk).await;
    shell.run("call sendMessage id=m query:id=q body.To=+44␣20 body.Media=a body.Media=b body.meta.k=v").await.exits(0);
    shell.write("photo.bin", b"\xff\x00\r\n");
    shell.run("call attach body.note=Hello --upload photo.bin").await.exits(0);
    let [form, parts] = desk.seen().try_into().unwrap();
    assert_eq!(form.target, "/api/v2/messages/m?id=q");
    assert_eq!(form.header("content-type"), Some("application/x-www-form-urlencoded"));
    assert_eq!(form.text(), "To=%2B44%2020&Media=a&Media=b&meta%5Bk%5D=v");
    let boundary = parts.header("content-type").unwrap().strip_prefix("multipart/form-data; boundary=").unwrap();
    assert_has(String::from_utf8_lossy(&parts.body), "name=\"note\"\r\n\r\nHello\r\n");
    assert_has(String::from_utf8_lossy(&parts.body), "name=\"file\"; filename=\"photo.bin\"");
    assert!(parts.body.ends_with(&[b"\r\n\r\n\xff\x00\r\n", format!("\r\n--{boundary}--\r\n").as_bytes()].concat()));
}

#[tokio::test]
async fn a_link_gives_the_next_query_and_never_the_host() {
    let desk = Platform::new(|seen| match seen.query("page").as_deref() {
        None => Answer::json(json!([{"id": 1}])).header(
            "link",
            r#"<http://127.0.0.1:9/x?page=9>; rel="last", <http://127.0.0.1:9/x?q=a+b&page=2&at=x+y%3D>; rel="next""#,
        ),
        _ => Answer::json(json!([{"id": 2}])).header("link", r#"<http://127.0.0.1:9/x?page=1>; rel="prev""#),
    });
    assert_eq!(ids(at(&desk).await.run("call ticketsList q=a␣b label=l --all").await.exits(0).json()), [1, 2]);
    assert_eq!(desk.lines()[1..], ["GET /api/v2/tickets.json?label=l&q=a%20b&page=2&at=x%2By%3D"]);
}

#[tokio::test]
async fn offsets_count_from_zero_and_cursors_are_found_in_depth() {
    let desk = Platform::new(|seen| {
        let offset = seen.query("offset").map_or(0, |offset| offset.parse().unwrap());
        let users = Vec::from_iter((offset..5.min(offset + 2)).map(|id| json!({"id": id})));
        Answer::json(match (seen.path(), seen.query("cursor")) {
            ("/api/v2/users", _) => json!({"total": 5, "users": users}),
            (_, None) => json!({"data": [{"id": 1}], "meta": {"next_cursor": "c2"}}),
            _ => json!({"data": [{"id": 2}], "meta": {"next_cursor": null}}),
        })
    });
    let shell = at(&desk).await;
    assert_eq!(ids(shell.run("call deskGetUsers --all").await.exits(0).json()), [0, 1, 2, 3, 4]);
    assert_eq!(ids(shell.run("call deskGetUsers offset=1 --all").await.exits(0).json()), [1, 2, 3, 4]);
    assert_eq!(ids(shell.run("call listEvents --all").await.exits(0).json()), [1, 2]);
    assert_eq!(desk.seen().len(), 3 + 2 + 2);
}
