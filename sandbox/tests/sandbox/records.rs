//! Scenarios for tables, conversations, audits, usage and events. `write_then_read` runs them.

use futures_util::{SinkExt, StreamExt};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Message, protocol::Role};
use tower::ServiceExt;

use crate::api::{ALWAYS, Api, column};

pub async fn rows(api: &Api) {
    let table = api.id_of("getFlowsDatatables", "Stores").await;
    let with = |body: Value| json!({ "datatableId": table, "rowId": "a/b ?", "showbrief": false, "body": body });
    assert_eq!(api.ok("getFlowsDatatable", with(Value::Null)).await["schema"], Value::Null);
    api.ok("postFlowsDatatableRows", with(json!({ "key": "a/b ?", "city": "Oslo" }))).await;
    assert_eq!(
        api.ok("getFlowsDatatableRow", json!({ "datatableId": table, "rowId": "a/b ?" })).await,
        json!({ "key": "a/b ?" })
    );
    api.ok("putFlowsDatatableRow", with(json!({ "key": "a/b ?", "priority": 9 }))).await;
    assert_eq!(
        api.ok("getFlowsDatatableRow", with(Value::Null)).await,
        json!({ "key": "a/b ?", "open": true, "priority": 9 })
    );
    for (body, status) in [
        (json!({ "key": "a/b ?" }), 409),
        (json!({ "key": "x", "open": "yes" }), 400),
        (json!({ "key": "x", "town": "" }), 400),
    ] {
        assert_eq!(api.status("postFlowsDatatableRows", with(body)).await, status);
    }
    api.ok("deleteFlowsDatatableRow", with(Value::Null)).await;
    assert_eq!(api.listed("getFlowsDatatableRows", with(Value::Null), "priority").await, [1, 2, 3, 0]);
}

pub async fn row_files(api: &Api) {
    let table = api.id_of("getFlowsDatatables", "Stores").await;
    let import = async |start: &str, mode: &str, file: &'static str| {
        let body = json!({ "importMode": mode, "status": "WaitingForUpload" });
        let job = api.ok(start, json!({ "datatableId": table, "body": body })).await;
        let poll = async || {
            api.ok("getFlowsDatatableImportJob", json!({ "datatableId": table, "importJobId": job["id"] })).await
        };
        let (link, signature) =
            (job["uploadURI"].as_str().unwrap(), job["uploadHeaders"]["x-sandbox-signature"].as_str().unwrap());
        assert_eq!(api.raw("PUT", link, &[], file).await.status, 403);
        assert_eq!(api.send("PUT", link, file).await.status, 400);
        assert_eq!(poll().await["status"], "WaitingForUpload");
        api.raw("PUT", link, &[("x-sandbox-signature", signature)], file).await;
        poll().await
    };
    let done =
        import("postFlowsDatatableImportCsvJobs", "ReplaceAll", "key,City,open\n01,\"Oslo, N\",FALSE\n02,,maybe\n")
            .await;
    assert_eq!([&done["countRecordsUpdated"], &done["countRecordsFailed"], &done["countRecordsDeleted"]], [1, 1, 4]);
    assert_eq!(import("postFlowsDatatableImportJobs", "Append", "key\n03\n").await["status"], "Succeeded");
    assert_eq!(import("postFlowsDatatableImportJobs", "ReplaceAll", "town\nOslo\n").await["status"], "Failed");

    let job = api.ok("postFlowsDatatableExportJobs", json!({ "datatableId": table })).await;
    let done = api.ok("getFlowsDatatableExportJob", json!({ "datatableId": table, "exportJobId": job["id"] })).await;
    let id = done["downloadURI"].as_str().unwrap().split_once("/api/v2/downloads/").unwrap().1;
    let redirect = api.call("getDownload", json!({ "downloadId": id })).await;
    let file = api.raw("GET", redirect.header("location"), &[], "").await;
    assert_eq!(
        (redirect.status, file.bytes),
        (303, "key,city,open,priority\n01,\"Oslo, N\",false,0\n03,,true,0\n".into())
    );
}

async fn find(api: &Api, filters: &str, predicate: Value) -> Value {
    let body = json!({ "interval": ALWAYS, "paging": { "pageSize": 100, "pageNumber": 1 }, filters: [{ "type": "and", "predicates": [predicate] }] });
    api.ok("postAnalyticsConversationsDetailsQuery", json!({ "body": body })).await["conversations"].take()
}

pub async fn conversations(api: &Api) {
    let stuck = async || {
        find(api, "conversationFilters", json!({ "dimension": "conversationEnd", "operator": "notExists" })).await
    };
    let open = stuck().await;
    let (id, agent) = (&open[0]["conversationId"], &open[0]["participants"][3]);
    let session = &agent["sessions"][0];
    let dimensions = [
        ("ani", &session["ani"]),
        ("dnis", &session["dnis"]),
        ("userId", &agent["userId"]),
        ("queueId", &session["segments"][0]["queueId"]),
    ];
    for (dimension, value) in dimensions {
        let found = find(api, "segmentFilters", json!({ "dimension": dimension, "value": value })).await;
        assert!(column(&found, "conversationId").contains(id), "{dimension}");
        assert!(
            found
                .as_array()
                .unwrap()
                .iter()
                .all(|details| details.to_string().contains(&format!("\"{dimension}\":{value}")))
        );
    }
    let email = api.ok("getUser", json!({ "userId": agent["userId"] })).await["email"].take();
    let as_agent = api.as_holder_of(&crate::sign_in::by_assertion(api, email.as_str().unwrap()).await);
    assert!(as_agent.listed("getConversations", json!({}), "id").await.contains(id));

    let params = json!({ "conversationId": id, "id": [id] });
    api.ok("postConversationDisconnect", params.clone()).await;
    assert!(!as_agent.listed("getConversations", json!({}), "id").await.contains(id));
    api.called.borrow_mut().extend(as_agent.called.take());
    assert_eq!((column(&open, "").len(), column(&stuck().await, "").len()), (4, 3));
    let end = api.ok("getConversation", params.clone()).await["endTime"].take();
    assert!(end.is_string());
    assert_eq!(api.ok("getAnalyticsConversationDetails", params.clone()).await["conversationEnd"], end);
    assert_eq!(
        api.ok("getAnalyticsConversationsDetails", params.clone()).await["conversations"][0]["conversationEnd"],
        end
    );
    api.ok("deleteConversation", params.clone()).await;
    assert_eq!(api.status("getConversation", params).await, 404);

    let job = api.ok("postAnalyticsConversationsDetailsJobs", json!({ "body": { "interval": ALWAYS } })).await;
    assert_eq!(api.ok("getAnalyticsConversationsDetailsJob", job.clone()).await["state"], "FULFILLED");
    let page = async |cursor: &Value| {
        api.ok(
            "getAnalyticsConversationsDetailsJobResults",
            json!({ "jobId": job["jobId"], "pageSize": 200, "cursor": cursor }),
        )
        .await
    };
    let last = page(&page(&Value::Null).await["cursor"]).await;
    assert_eq!((column(&last["conversations"], "").len(), &last["cursor"]), (39, &Value::Null));
    let long_ago = json!({ "body": { "interval": "2001-01-01T00:00:00Z/2001-01-02T00:00:00Z" } });
    assert_eq!(api.ok("postAnalyticsConversationsDetailsQuery", long_ago).await["totalHits"], 0);
}

pub async fn recordings(api: &Api) {
    let open =
        find(api, "conversationFilters", json!({ "dimension": "conversationEnd", "operator": "notExists" })).await;
    let mut params = json!({ "conversationId": open[0]["conversationId"] });
    assert_eq!(api.ok("getConversationRecordings", params.clone()).await, json!([]));
    api.ok("postConversationDisconnect", params.clone()).await;
    params["recordingId"] = api.ok("getConversationRecordingmetadata", params.clone()).await[0]["id"].take();
    assert_eq!(api.ok("getConversationRecordingmetadataRecordingId", params.clone()).await["fileState"], "AVAILABLE");
    let link = api.ok("getConversationRecording", params.clone()).await["mediaUris"]["0"]["mediaUri"].take();
    let audio = api.raw("GET", link.as_str().unwrap(), &[], "").await.bytes;
    assert_eq!((&audio[..4], &audio[8..12], audio.len()), (&b"RIFF"[..], &b"WAVE"[..], 8044));
    let requests = json!({ "batchDownloadRequestList": [params, { "conversationId": "none" }] });
    let job = api.ok("postRecordingBatchrequests", json!({ "body": requests })).await;
    let done = api.ok("getRecordingBatchrequest", json!({ "jobId": job["id"] })).await;
    assert_eq!((column(&done["results"], "resultUrl"), &done["errorCount"]), (vec![link, Value::Null], &json!(1)));
}

pub async fn audits(api: &Api) {
    let user = api.new_user("kim").await;
    api.ok("patchUser", json!({ "userId": user, "body": { "version": 1, "title": "Lead" } })).await;
    let client = json!({ "name": "Script", "authorizedGrantType": "CLIENT-CREDENTIALS" });
    let secret = api.ok("postOauthClients", json!({ "body": client })).await["secret"].take();
    let all = api.ok("postAuditsQueryRealtime", json!({ "body": { "interval": ALWAYS } })).await;
    assert_eq!(column(&all["entities"], "entityType"), ["OAuthClient", "User", "User"]);
    assert!(!all.to_string().contains(secret.as_str().unwrap()));
    let body = json!({ "interval": ALWAYS, "serviceName": "Directory", "filters": [{ "property": "Action", "value": "Update" }] });
    let job = json!({ "transactionId": api.ok("postAuditsQuery", json!({ "body": body })).await["id"] });
    assert_eq!(api.ok("getAuditsQueryTransactionId", job.clone()).await["state"], "Succeeded");
    let changes = api.listed("getAuditsQueryTransactionIdResults", job, "propertyChanges").await;
    assert_eq!(changes, [json!([{ "property": "title", "oldValues": [], "newValues": ["Lead"] }])]);
}

pub async fn usage(api: &Api) {
    api.new_user("kim").await;
    api.call("getUser", json!({ "userId": "nobody" })).await;
    let job = api.ok("postUsageQuery", json!({ "body": { "interval": ALWAYS } })).await;
    let rows = api.ok("getUsageQueryExecutionIdResults", job).await["results"].take();
    assert_eq!([&rows[0]["requests"], &rows[0]["status200"], &rows[0]["status400"]], [2, 1, 1]);
    for (client, methods) in [("sandbox", vec!["GET", "POST"]), ("limited", vec![])] {
        let body = json!({ "interval": ALWAYS, "groupBy": ["HttpMethod"] });
        let mut job = api.ok("postOauthClientUsageQuery", json!({ "clientId": client, "body": body })).await;
        job["clientId"] = client.into();
        assert_eq!(column(&api.ok("getOauthClientUsageQueryResult", job).await["results"], "httpMethod"), methods);
    }
}

pub async fn channels(api: &Api) {
    let user = api.new_user("kim").await;
    let channel = api.ok("postNotificationsChannels", json!({})).await;
    assert_eq!(api.listed("getNotificationsChannels", json!({}), "id").await, [channel["id"].clone()]);
    let with = |topic: &str| json!({ "channelId": channel["id"], "body": [{ "id": topic.replace("{id}", user.as_str().unwrap()) }] });
    let offered = api.listed("getNotificationsAvailabletopics", json!({}), "id").await;
    api.ok("headNotificationsChannel", with("")).await;
    api.ok("postNotificationsChannelSubscriptions", with("v2.replaced")).await;
    api.ok("putNotificationsChannelSubscriptions", with(offered[0].as_str().unwrap())).await;
    let held = api.ok("postNotificationsChannelSubscriptions", with("v2.users.{id}?presence&routingStatus")).await;
    assert_eq!(column(&held["entities"], "state"), ["Permitted"; 2]);
    assert_eq!(api.status("postNotificationsChannelSubscriptions", with("users")).await, 400);

    let request = channel["connectUri"].as_str().unwrap().into_client_request().unwrap().map(|()| String::new());
    let upgraded = hyper::upgrade::on(api.sandbox.service().oneshot(request).await.unwrap()).await.unwrap();
    let mut socket = WebSocketStream::from_raw_socket(TokioIo::new(upgraded), Role::Client, None).await;
    api.ok("patchUser", json!({ "userId": user, "body": { "version": 1, "title": "Lead" } })).await;
    api.ok("putUserRoutingstatus", json!({ "userId": user, "body": { "status": "IDLE" } })).await;
    for (pointer, expected) in
        [("/eventBody/title", "Lead"), ("/eventBody/routingStatus/status", "IDLE"), ("/eventBody/message", "pong")]
    {
        if expected == "pong" {
            socket.send(Message::text(r#"{"message":"ping"}"#)).await.unwrap();
        }
        let frame: Value = serde_json::from_str(socket.next().await.unwrap().unwrap().to_text().unwrap()).unwrap();
        assert_eq!(frame.pointer(pointer), Some(&json!(expected)), "{frame}");
    }
    api.ok("deleteNotificationsChannelSubscriptions", with("")).await;
    assert_eq!(api.listed("getNotificationsChannelSubscriptions", with(""), "id").await.len(), 0);
}
