//! Requests that broke other clients, and the refusals.

use cordboard::registry::Json;
use cordboard::task_management::models::WorktypeUpdate;
use cordboard::users::models::{ChangePasswordRequest, UpdateUser};
use cordboard::{
    Call, CallContext, Connection, Credentials, ErrorKind, Field, Params, Payload, Region, Tap, architect, routing,
    task_management, users,
};
use serde_json::{Value, json};

use crate::support::{Answer, Platform, Seen, assert_has, call};

async fn sent(name: &str, params: Value) -> Seen {
    let platform = Platform::always(json!({}));
    platform.client().call(name, params).await.unwrap();
    platform.only()
}

async fn refusal(name: &str, params: Value) -> String {
    let platform = Platform::always(json!({}));
    let error = platform.client().call(name, params).await.unwrap_err();
    assert_eq!((error.kind(), platform.lines()), (ErrorKind::Refused, Vec::new()));
    error.to_string()
}

#[tokio::test]
async fn empty_lists_and_nulls_are_sent() {
    assert_eq!(sent("putUserRoutingskillsBulk", json!({"userId": "u", "body": []})).await.text(), "[]");
    let body = json!({"defaultQueueId": null});
    assert_eq!(sent("patchTaskmanagementWorktype", json!({"worktypeId": "w", "body": body})).await.json(), body);

    let platform = Platform::always(json!({}));
    let update = UpdateUser::default().tap(|user| user.addresses = Vec::new().into());
    platform.client().send(users::PatchUser::new("u", update)).await.unwrap();
    let update = WorktypeUpdate::default().tap(|worktype| worktype.default_queue_id = Field::Null);
    platform.client().send(task_management::PatchTaskmanagementWorktype::new("w", update)).await.unwrap();
    assert_eq!(
        platform.seen().iter().map(Seen::text).collect::<Vec<_>>(),
        [r#"{"addresses":[]}"#, r#"{"defaultQueueId":null}"#]
    );
}

#[tokio::test]
async fn the_wire_form_is_exact() {
    for (name, params, line) in [
        (
            "getUserQueues",
            json!({"userId": "u", "joined": false, "pageSize": null}),
            "GET /api/v2/users/u/queues?joined=false",
        ),
        ("getUsers", json!({"pageNumber": 0, "id": ["a,b", "c"]}), "GET /api/v2/users?pageNumber=0&id=a%2Cb&id=c"),
        ("getUsers", json!({"id": "a"}), "GET /api/v2/users?id=a"),
        ("getAssistants", json!({"pageSize": 5}), "GET /api/v2/assistants?pageSize=5"),
        (
            "getFlowsDatatableRow",
            json!({"datatableId": "t", "rowId": "a/b #1?"}),
            "GET /api/v2/flows/datatables/t/rows/a%2Fb%20%231%3F",
        ),
        (
            "getTelephonyProvidersEdgesPhones",
            json!({"siteId": "s1"}),
            "GET /api/v2/telephony/providers/edges/phones?site.id=s1",
        ),
        ("getUserRoles", json!({"userId": "u"}), "GET /api/v2/users/u/roles"),
        ("getRoutingQueues", json!({"sortBy": "name"}), "GET /api/v2/routing/queues?sortBy=name"),
        ("getOutboundContactlists", json!({"timeZone": "UTC"}), "GET /api/v2/outbound/contactlists?timeZone=UTC"),
    ] {
        assert_eq!(sent(name, params).await.line(), line);
    }
}

#[tokio::test]
async fn a_typed_call_sends_what_a_call_by_name_does() {
    let platform = Platform::always(json!({}));
    let flows = architect::GetFlows::new().tap(|request| request.r#type = Some(vec!["inboundcall".into()]));
    platform.client().send(flows).await.unwrap();
    let (typed, named) = (platform.only(), sent("getFlows", json!({"type": "inboundcall"})).await);
    assert_eq!(typed.line(), "GET /api/v2/flows?type=inboundcall");
    assert_eq!((typed.line(), &typed.headers), (named.line(), &named.headers));
}

#[tokio::test]
async fn a_field_that_we_do_not_know_survives_an_edit() {
    let platform = Platform::new(|_| {
        Answer::raw("application/json", r#"{"name":"Q","novel":{"z":1.10,"a":12345678901234567890123}}"#)
    });
    let client = platform.client();
    let mut queue = client.send(routing::GetRoutingQueue::new("q")).await.unwrap();
    queue.description = "New".into();
    let request: routing::models::QueueRequest = Json::encode(&queue).unwrap().decode().unwrap();
    client.send(routing::PutRoutingQueue::new("q", request)).await.unwrap();
    assert_eq!(
        platform.seen()[1].text(),
        r#"{"name":"Q","description":"New","novel":{"z":1.10,"a":12345678901234567890123}}"#
    );
}

#[tokio::test]
async fn a_typed_body_may_be_raw_json() {
    let platform = Platform::always(json!({}));
    let raw = r#"{"version": 1, "title": "x", "a": 1.0}"#;
    platform.client().send(users::PatchUser::new("u", Payload::raw(Json::parse(raw).unwrap()))).await.unwrap();
    assert_eq!(platform.only().text(), raw);
}

#[tokio::test]
async fn a_missing_parameter_has_the_sdks_message() {
    assert_eq!(refusal("getUser", json!({})).await, r#"Missing the required parameter "userId" when calling getUser"#);
    assert_eq!(
        refusal("getUser", json!({"userId": null})).await,
        r#"Missing the required parameter "userId" when calling getUser"#
    );
    assert_eq!(
        refusal("postFlowsDatatableRows", json!({"datatableId": "t"})).await,
        r#"Missing the required parameter "dataTableRow" when calling postFlowsDatatableRows"#
    );
}

#[tokio::test]
async fn what_would_do_harm_is_refused_with_its_cause() {
    let deep: Value = (0..101).fold(json!(1), |inner, _| json!([inner]));
    for (name, params, cause) in [
        ("deleteUser", json!({"userId": ""}), "is empty"),
        ("deleteUser", json!({"userId": "id:"}), "is empty"),
        ("deleteUser", json!({"userId": "."}), "another route"),
        ("deleteUser", json!({"userId": ".."}), "another route"),
        ("deleteUser", json!({"userId": ["a"]}), "must be text, not a list"),
        ("deleteFlows", json!({"id": []}), "empty list"),
        ("deleteFlows", json!({"id": [""]}), "is empty"),
        ("deleteGroupMembers", json!({"groupId": "g", "ids": ","}), "is empty"),
        ("deleteRoutingSkillexpressions", json!({}), "Missing the required parameter \"id\""),
        ("deleteAssistantQueues", json!({"assistantId": "a", "queueIds": ""}), "is empty"),
        ("getUsers", json!({"pageSize": "many"}), "must be a whole number, not text"),
        ("getUsers", json!({"pageSize": 2.5}), "must be a whole number"),
        ("getUsers", json!({"id": [null]}), "must be text, not null"),
        ("getUsers", json!({"pagesize": 1}), "did you mean pageSize?"),
        ("patchUser", json!({"userId": "u", "title": "x"}), "did you mean body.title?"),
        ("getUserRoles", json!({"userId": "a", "subjectId": "b"}), "given twice"),
        ("getScimUser", json!({"userId": "u", "If-None-Match": "a\r\nX: b"}), "line break"),
        ("patchUser", json!({"userId": "u", "body": deep}), "deeper than the limit of 100"),
        ("getUsers", json!({"id": vec!["0123456789"; 7000]}), "split long lists"),
        ("getUsers", json!([1]), "is a list; give an object"),
        ("getUsres", json!({}), "did you mean getUsers"),
    ] {
        assert_has(refusal(name, params).await, cause);
    }
}

#[tokio::test]
async fn a_doubtful_call_warns_and_strict_refuses() {
    let platform = Platform::always(json!({}));
    let doubtful = || call("patchUser", json!({"userId": "u", "body": {"state": "gone", "acdAutoAnswer": 1}}));
    platform.client().execute(doubtful()).await.unwrap();
    for warning in ["body.version is required", "body.state is not one of", "must be true or false"] {
        assert_has(platform.warnings.text(), warning);
    }
    let error = platform.client().execute(doubtful().tap(|call| call.context.mode.strict = true)).await.unwrap_err();
    assert_eq!((error.kind(), platform.seen().len()), (ErrorKind::Refused, 1));
}

#[tokio::test]
async fn a_retired_operation_is_sent_with_a_warning() {
    let platform = Platform::always(json!({}));
    platform.client().call("getAlertingInteractionstatsRules", ()).await.unwrap();
    assert_eq!(platform.only().line(), "GET /api/v2/alerting/interactionstats/rules");
    assert_has(platform.warnings.text(), "is retired");
}

#[tokio::test]
async fn each_operation_gets_only_the_token_that_it_takes() {
    let platform = Platform::always(json!({}));
    let connection = Connection::at("https://api.test", Credentials::access_token("oauth-token"));
    let client = platform.builder(connection.clone().with_guest_token("guest-token")).build().unwrap();
    for name in ["getUsers", "getWebmessagingMessages"] {
        client.call(name, ()).await.unwrap();
    }
    client.call("getDocumentationSearch", json!({"q64": "x"})).await.unwrap();
    platform.client_as(Credentials::default()).call("getDocumentationSearch", json!({"q64": "x"})).await.unwrap();
    let tokens: Vec<_> = platform.seen().iter().map(|seen| seen.header("authorization").map(str::to_owned)).collect();
    assert_eq!(tokens, [Some("Bearer oauth-token".into()), Some("Bearer guest-token".into()), None, None]);

    let error = platform.builder(connection).build().unwrap().call("getWebmessagingMessages", ()).await.unwrap_err();
    assert_has(&error, "CORDBOARD_GUEST_TOKEN");
    assert_eq!(platform.seen().len(), 4);
}

#[tokio::test]
async fn read_only_goes_by_effect_and_cannot_be_lifted() {
    let platform = Platform::always(json!({}));
    let client = platform.client().with_context(CallContext::default().tap(|context| context.mode.read_only = true));
    let client = client.with_context(CallContext::default());
    for write in [
        call("deleteUser", json!({"userId": "name:Ana"})),
        call("getRecordingSettings", json!({"createDefault": true})),
        call("getRecordingSettings", json!({})).tap(|call| call.query = vec![("createDefault".into(), "true".into())]),
    ] {
        assert_has(client.execute(write).await.unwrap_err(), "read-only");
    }
    client.call("postUsersSearch", json!({"body": {}})).await.unwrap();
    assert_eq!(platform.lines(), ["POST /api/v2/users/search"]);
}

#[tokio::test]
async fn a_region_is_named_three_ways() {
    assert_eq!(Region::all().count(), 18);
    for spelling in ["eu-central-1", "eu_central_1", "mypurecloud.de"] {
        let platform = Platform::new(|_| Answer::token("t", 3600));
        let client =
            platform.builder(Connection::new(spelling.parse().unwrap(), Credentials::client("id", "secret"))).build();
        client.unwrap().call("getUsers", ()).await.unwrap();
        assert_eq!(
            platform.seen().iter().map(|seen| &seen.host).collect::<Vec<_>>(),
            ["login.mypurecloud.de", "api.mypurecloud.de"]
        );
    }
    assert_has("eu-middle-1".parse::<Region>().unwrap_err(), "use one of us-east-1");
}

#[tokio::test]
async fn no_secret_shows_in_debug_output_or_an_error() {
    let platform = Platform::new(|seen| {
        Answer::json(json!({"message": format!("Bad: {} {:?}", seen.text(), seen.header("authorization"))})).status(400)
    });
    let body = ChangePasswordRequest::default().tap(|body| body.new_password = "hunter2-pass\"é\\".into());
    let request = users::PostUserPassword::new("u", body.clone());
    let client = platform.client();
    let error = client.send(request.clone()).await.unwrap_err();
    let connection = Connection::at("https://api.test", Credentials::client("id", "hunter2-secret"))
        .with_proxy("http://a:hunter2@p");
    let call = Call::of(&request).unwrap();
    let params: &Params = &call.params;
    let shown = format!(
        "{body:?} {request:#?} {call:?} {params:?} {error} {error:?} {client:?} {:?} {connection:?}",
        client.connection()
    );
    assert!(!shown.contains("hunter2") && !shown.contains("given-token"), "{shown}");
    assert_has(shown, "[redacted]");
    assert_has(platform.only().text(), "hunter2-pass");
}

#[tokio::test]
async fn users_can_add_a_layer_to_each_stack() {
    let platform = Platform::always(json!({}));
    let sized = tower::util::MapRequestLayer::new(|call: Call| call.tap(|call| call.params.set("pageSize", 7)));
    let tagged = tower::util::MapRequestLayer::new(|request: http::Request<cordboard::Body>| {
        request.tap(|request| drop(request.headers_mut().insert("x-team", "support".parse().unwrap())))
    });
    let builder = platform.builder(Connection::at("https://api.test", Credentials::access_token("t")));
    builder.with_call_layer(sized).with_http_layer(tagged).build().unwrap().call("getUsers", ()).await.unwrap();
    assert_eq!(
        (platform.only().target.as_str(), platform.only().header("x-team")),
        ("/api/v2/users?pageSize=7", Some("support"))
    );
}
