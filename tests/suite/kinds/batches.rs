//! Many look-ups in few calls, against the sandbox. Each must end as a single look-up does.

use std::sync::{Arc, Mutex};

use cordboard::registry::WriteProfile;
use cordboard::{CallContext, Client, Connection, Credentials, ErrorKind, Params};
use cordboard_executor::internal::LookupCache;
use cordboard_sandbox::Options;
use serde_json::{Value, json};

use crate::support::{Answer, Platform, assert_has};
use crate::tasks::org::{Org, Sent, Then, column, forbidden};

const FOREIGN: &str = "0f0f0f0f-0000-4000-8000-000000000000";

struct Counted {
    org: Org,
    names: Arc<Mutex<Vec<String>>>,
}

impl Counted {
    async fn new(change: impl FnOnce(&mut Options)) -> Self {
        let counted = Self { org: Org::with(change).await, names: Arc::default() };
        counted.hook(|_| Then::Pass);
        counted
    }

    fn hook(&self, mut hook: impl FnMut(&Sent) -> Then + Send + 'static) {
        let names = self.names.clone();
        self.org.hook(move |sent| {
            names.lock().unwrap().push(sent.name.clone());
            hook(sent)
        });
    }

    /// A client with a cache of its own.
    fn run(&self) -> Client {
        let mut context = CallContext::default();
        context.lookups = Some(LookupCache::default());
        let connection = Connection::at(&self.org.url, Credentials::access_token("sandbox"));
        Client::builder(connection).with_context(context).build().unwrap()
    }

    /// The calls since this was last asked, such as `2 getUsers, 1 getUser`.
    fn calls(&self) -> String {
        let names = std::mem::take(&mut *self.names.lock().unwrap());
        let runs = names.chunk_by(|one, other| one == other).map(|run| format!("{} {}", run.len(), run[0]));
        runs.collect::<Vec<_>>().join(", ")
    }

    /// One field of the first users.
    async fn users(&self, field: &str, count: usize) -> Vec<String> {
        let mut all = Vec::new();
        for page in 1..=count.div_ceil(100) {
            all.extend(column(&self.org.list(&format!("users?state=any&pageNumber={page}")).await, field));
        }
        all.truncate(count);
        all
    }

    async fn create(&self, path: &str, stem: &str, count: usize) -> Vec<String> {
        let mut ids = Vec::new();
        for number in 0..count {
            let body = json!({"name": format!("{stem} {number:03}"), "description": "Made for a test"});
            ids.push(self.org.create(path, body).await);
        }
        ids
    }

    /// What a plan does with its rows. It checks that each row alone would have ended the same way.
    async fn planned(&self, operation: &str, rows: &[Params]) -> (Vec<Result<Params, String>>, String) {
        let (outcomes, calls) = (planned(&self.run(), operation, rows).await, self.calls());
        let alone = self.run();
        for (row, outcome) in rows.iter().zip(&outcomes) {
            assert_eq!(&checked(&alone, operation, row).await, outcome);
        }
        self.calls();
        (outcomes, calls)
    }
}

async fn checked(client: &Client, operation: &str, row: &Params) -> Result<Params, String> {
    let check = async {
        let params = client.resolve(operation, row.clone()).await?;
        client.check_references(operation, &params).await.map(|()| params)
    };
    check.await.map_err(|error| {
        assert_eq!(error.kind(), ErrorKind::Refused, "{error}");
        error.to_string()
    })
}

async fn planned(client: &Client, operation: &str, rows: &[Params]) -> Vec<Result<Params, String>> {
    client.prepare_lookups(operation, &Vec::from_iter(rows)).await.unwrap();
    let mut outcomes = Vec::new();
    for row in rows {
        outcomes.push(checked(client, operation, row).await);
    }
    outcomes
}

fn params(value: Value) -> Params {
    Params::encode(&value).unwrap()
}

fn rows<T>(values: impl IntoIterator<Item = T>, row: impl Fn(T) -> Value) -> Vec<Params> {
    values.into_iter().map(|value| params(row(value))).collect()
}

fn retitle(user: impl ToString) -> Value {
    json!({"userId": user.to_string(), "body": {"title": "Coach", "version": 1}})
}

fn ids(outcomes: &[Result<Params, String>], path: &str) -> Vec<String> {
    let id = |outcome: &Result<Params, String>| outcome.as_ref().unwrap().at(path).unwrap().as_str().unwrap().into();
    outcomes.iter().map(id).collect()
}

fn query_of(client: &Client, operation: &str) -> Vec<(String, String)> {
    WriteProfile::of(client.registry(), client.registry().get(operation).unwrap()).view.unwrap().query
}

#[tokio::test]
async fn a_thousand_emails_take_ten_calls_which_also_read_the_users() {
    let counted = Counted::new(|options| options.users = 1500).await;
    let (expected, emails) = (counted.users("id", 1000).await, counted.users("email", 1000).await);
    let certified = json!({"version": 1, "certifications": ["First aid"]});
    counted.org.api("PATCH", &format!("users/{}", expected[0]), certified).await;
    let client = counted.run();
    let outcomes = planned(&client, "patchUser", &rows(&emails, |email| retitle(format!("email:{email}")))).await;
    assert_eq!(ids(&outcomes, "userId"), expected);
    let (kind, query) = (client.registry().kinds().get("user").unwrap(), query_of(&client, "patchUser"));
    let cached = client.objects_by_id(&kind, &[], &expected, &query, true).await.unwrap();
    assert_eq!((cached.len(), &*counted.calls()), (1000, "10 postUsersSearch"));

    let fresh = client.objects_by_id(&kind, &[], &expected, &query, false).await.unwrap();
    assert_eq!(counted.calls(), "10 getUsers");
    assert!(fresh == cached);
    let expand: Vec<&str> = query.iter().map(|(_, word)| word.as_str()).collect();
    let path = format!("users/{}?expand={}", expected[0], expand.join(","));
    let single = counted.org.api("GET", &path, Value::Null).await;
    assert_eq!(cached[&expected[0]].decode::<Value>().unwrap(), single);
    assert_eq!(single["certifications"], json!(["First aid"]));
}

#[tokio::test]
async fn one_row_takes_the_calls_that_it_would_alone() {
    let counted = Counted::new(|_| {}).await;
    for (operation, row, expected) in [
        ("patchUser", retitle("email:ana.ribeiro@example.com"), "1 postUsersSearch"),
        ("deleteRoutingQueue", json!({"queueId": "name:Support"}), "1 getRoutingQueues"),
    ] {
        let (outcomes, calls) = counted.planned(operation, &[params(row)]).await;
        assert!(outcomes[0].is_ok());
        assert_eq!(calls, expected);
    }
}

#[tokio::test]
async fn namesakes_case_and_deleted_users_end_as_they_do_singly() {
    let counted = Counted::new(|_| {}).await;
    for (name, email) in
        [("Kim Lee", "kim1"), ("Kim Lee", "kim2"), ("kim lee", "kim3"), ("Lou", "lou1"), ("Lou", "lou2")]
    {
        let id = counted.org.create("users", json!({"name": name, "email": format!("{email}@example.com")})).await;
        if email == "lou1" {
            counted.org.api("DELETE", &format!("users/{id}"), Value::Null).await;
        }
    }
    let texts = [
        "name:kim lee",
        "name:Lou",
        "email: KIM2@Example.com",
        "name:Kim Lee",
        "name:KIM LEE",
        "email:lou1@example.com",
        "name:Kim",
        "email:nobody@example.com",
        "name: ",
    ];
    let mut all = rows(texts, retitle);
    all.push(params(json!({"userId": "email:lou1@example.com", "body": {"state": "active", "version": 2}})));
    let (outcomes, calls) = counted.planned("patchUser", &all).await;
    assert!([0, 1, 2, 9].iter().all(|row| outcomes[*row].is_ok()), "{outcomes:?}");
    for (row, cause) in [(3, "2 match"), (4, "3 match"), (5, "only a deleted user"), (6, "the nearest are Kim Lee")] {
        assert_has(outcomes[row].as_ref().unwrap_err(), cause);
    }
    // One for the emails, one for the names, and one for what is near each of the two misses.
    assert_eq!(calls, "4 postUsersSearch");
}

#[tokio::test]
async fn a_sheet_of_wrong_emails_does_not_take_a_call_a_row() {
    let counted = Counted::new(|_| {}).await;
    let all = rows(0..200, |number| retitle(format!("email:{number}@elsewhere.example")));
    let (outcomes, calls) = counted.planned("patchUser", &all).await;
    outcomes.iter().for_each(|outcome| assert_has(outcome.as_ref().unwrap_err(), "nothing matches"));
    assert_eq!(calls, "12 postUsersSearch");
}

#[tokio::test]
async fn a_search_that_takes_fewer_values_gets_smaller_batches_or_single_ones() {
    let counted = Counted::new(|options| options.users = 200).await;
    let (expected, emails) = (counted.users("id", 200).await, counted.users("email", 200).await);
    let all = rows(&emails, |email| retitle(format!("email:{email}")));
    for (most, calls) in [(50, "5 postUsersSearch"), (0, "210 postUsersSearch")] {
        counted.hook(move |sent| match sent.body["query"][0]["values"].as_array().map_or(0, Vec::len) > most {
            true => Then::Answer(400, json!({"code": "search.criteria.values.exceed.limit", "message": "Too many"})),
            false => Then::Pass,
        });
        assert_eq!(ids(&planned(&counted.run(), "patchUser", &all).await, "userId"), expected);
        assert_eq!(counted.calls(), calls);
    }
}

#[tokio::test]
async fn a_search_that_gives_less_than_its_total_is_not_believed() {
    let counted = Counted::new(|_| {}).await;
    counted.hook(|sent| match sent.body["query"][0]["values"].is_array() {
        true => Then::Edit(|page| drop(page["results"].as_array_mut().unwrap().pop())),
        false => Then::Pass,
    });
    let all = rows(counted.users("email", 3).await, |email| retitle(format!("email:{email}")));
    assert_eq!(ids(&planned(&counted.run(), "patchUser", &all).await, "userId"), counted.users("id", 3).await);
}

#[tokio::test]
async fn a_list_is_walked_only_when_that_is_fewer_calls_than_a_filter_each() {
    let counted = Counted::new(|_| {}).await;
    let codes = counted.create("routing/wrapupcodes", "Code", 450).await;
    let edit = |number| json!({"codeId": format!("name:code {number:03}"), "body": {"name": "New"}});
    let client = counted.run();
    assert_eq!(ids(&planned(&client, "putRoutingWrapupcode", &rows(0..300, edit)).await, "codeId"), codes[..300]);
    let kind = client.registry().kinds().get("wrapup-code").unwrap();
    let whole = client.objects_by_id(&kind, &[], &codes[..300], &[], true).await.unwrap();
    assert_eq!((whole.len(), &*counted.calls()), (300, "5 getRoutingWrapupcodes"));

    // The first page tells that there are five, and no other is asked for.
    let (outcomes, calls) = counted.planned("putRoutingWrapupcode", &rows(440..443, edit)).await;
    assert_eq!((&ids(&outcomes, "codeId")[..], &*calls), (&codes[440..443], "4 getRoutingWrapupcodes"));
}

#[tokio::test]
async fn a_capped_list_is_left_to_its_filter() {
    let counted = Counted::new(|options| options.faults.list_cap = Some(10)).await;
    let skills = counted.create("routing/skills", "Skill", 20).await;
    let all = rows(0..20, |number| json!({"skillId": format!("name:Skill {number:03}")}));
    assert_eq!(ids(&counted.planned("deleteRoutingSkill", &all).await.0, "skillId"), skills);
}

#[tokio::test]
async fn a_second_list_is_read_only_for_the_names_that_the_first_lacks() {
    let counted = Counted::new(|_| {}).await;
    let mut queues = counted.create("routing/queues", "Queue", 20).await;
    let mut all = rows(0..20, |number| json!({"queueId": format!("name:Queue {number:03}")}));
    assert_eq!(counted.planned("deleteRoutingQueue", &all).await.1, "1 getRoutingQueues");
    queues.push(counted.org.create("routing/queues", json!({"name": "Partner", "peerId": "7"})).await);
    all.push(params(json!({"queueId": "name:Partner"})));
    let (outcomes, calls) = counted.planned("deleteRoutingQueue", &all).await;
    assert_eq!((ids(&outcomes, "queueId"), &*calls), (queues, "2 getRoutingQueues"));
}

#[tokio::test]
async fn plain_ids_are_checked_a_hundred_a_call() {
    let counted = Counted::new(|options| options.users = 250).await;
    let mut users = counted.users("id", 250).await;
    counted.org.api("DELETE", &format!("users/{}", users[7]), Value::Null).await;
    users.push(FOREIGN.into());
    let all = rows(&users, |id| json!({"queueId": "name:Support", "body": [{"id": id}]}));
    let (outcomes, calls) = counted.planned("postRoutingQueueMembers", &all).await;
    assert_eq!(calls, "3 getUsers, 1 getRoutingQueues");
    let refused: Vec<usize> = (0..users.len()).filter(|row| outcomes[*row].is_err()).collect();
    assert_eq!(refused, [7, 250]);
    let expected = format!("body.0.id={FOREIGN}: this organisation has no user with this id");
    assert!(outcomes[250].as_ref().unwrap_err().starts_with(&expected), "{:?}", outcomes[250]);
}

#[tokio::test]
async fn the_ids_of_the_objects_that_are_edited_are_left_to_the_plan() {
    let counted = Counted::new(|_| {}).await;
    let users = counted.users("id", 5).await;
    let skills = rows(&users, |id| json!({"userId": id, "body": []}));
    for (operation, all) in [("patchUser", rows(&users, retitle)), ("putUserRoutingskillsBulk", skills)] {
        counted.run().prepare_lookups(operation, &Vec::from_iter(&all)).await.unwrap();
        assert_eq!(counted.calls(), "");
    }
}

#[tokio::test]
async fn an_id_from_elsewhere_is_refused_in_a_path_a_query_and_a_body() {
    let counted = Counted::new(|_| {}).await;
    let (client, ana) = (counted.run(), counted.users("id", 1).await.remove(0));
    for (operation, given, place) in [
        ("postAuthorizationSubjectDivisionRole", json!({"subjectId": ana, "roleId": FOREIGN}), "roleId"),
        ("postAuthorizationSubjectDivisionRole", json!({"subjectId": FOREIGN}), "subjectId"),
        ("postAuthorizationSubjectDivisionRole", json!({"subjectId": ana, "subjectType": "PC_GROUP"}), "subjectId"),
        ("postFlowsDatatableRows", json!({"datatableId": FOREIGN, "body": {"key": "1"}}), "datatableId"),
        ("deleteGroupMembers", json!({"ids": format!("{ana},{FOREIGN}")}), "ids"),
        ("postUsers", json!({"body": {"divisionId": FOREIGN}}), "body.divisionId"),
        ("patchUser", json!({"body": {"manager": FOREIGN}}), "body.manager"),
        ("postRoutingQueues", json!({"body": {"queueFlow": {"id": FOREIGN}}}), "body.queueFlow.id"),
    ] {
        let error = client.check_references(operation, &params(given)).await.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Refused);
        assert!(error.message().starts_with(&format!("{place}=")), "{operation}: {error}");
    }
}

#[tokio::test]
async fn what_need_not_exist_takes_no_call() {
    let counted = Counted::new(|_| {}).await;
    let client = counted.run();
    let predicate = json!({"dimension": "userId", "value": FOREIGN});
    let built_in_script = json!({"CALL": {"id": "766f1221-047a-11e5-bba2-db8c0964d007"}});
    for (operation, given) in [
        ("postAuthorizationSubjectDivisionRole", json!({"subjectId": "not-created-yet-2", "divisionId": "*"})),
        ("postAuthorizationDivisionRestore", json!({"divisionId": FOREIGN})),
        ("putGroup", json!({"body": {"ownerIds": [" "]}})),
        ("putArchitectIvr", json!({"body": {"modifiedBy": FOREIGN}})),
        ("putFlow", json!({"body": {"lockedUser": {"name": "Ana", "division": {"id": FOREIGN}}}})),
        ("postRoutingQueues", json!({"body": {"defaultScripts": built_in_script}})),
        ("postRoutingEmailDomainRoutes", json!({"domainName": "new.example"})),
        ("postFlowsDatatableRows", json!({"body": {"key": "1", "queueId": FOREIGN}})),
        (
            "postRecordingJobs",
            json!({"body": {"conversationQuery": {"segmentFilters": [{"predicates": [predicate]}]}}}),
        ),
    ] {
        client.check_references(operation, &params(given)).await.unwrap();
        assert_eq!(counted.calls(), "", "{operation}");
    }
    let escaped = json!({"body": {"name": "Kim", "email": "kim@example.com", "divisionId": format!("id:{FOREIGN}")}});
    let (outcomes, calls) = counted.planned("postUsers", &[params(escaped)]).await;
    assert_eq!((ids(&outcomes, "body.divisionId"), &*calls), (vec![FOREIGN.to_owned()], ""));
}

#[tokio::test]
async fn an_id_that_may_not_be_read_is_not_refused() {
    let counted = Counted::new(|_| {}).await;
    let queues = counted.create("routing/queues", "Queue", 3).await;
    let all = rows(&queues, |id| json!({"userId": "not-created-yet", "body": [{"id": id, "joined": true}]}));
    counted.hook(|_| forbidden());
    let (outcomes, calls) = counted.planned("patchUserQueues", &all).await;
    assert!(outcomes.iter().all(Result::is_ok));
    assert_eq!(calls, "1 getRoutingQueues");

    // In another division, a queue is missing from the list, and forbidden by its id.
    counted.hook(|sent| match sent.name.as_str() {
        "getRoutingQueues" => Then::Answer(200, json!({"entities": [], "total": 0, "pageCount": 0})),
        _ => forbidden(),
    });
    assert!(counted.planned("patchUserQueues", &all).await.0.iter().all(Result::is_ok));

    counted.hook(|_| Then::Answer(401, json!({"message": "Expired"})));
    let error = counted.run().prepare_lookups("patchUserQueues", &Vec::from_iter(&all)).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NotSignedIn);
}

#[tokio::test]
async fn objects_come_from_a_list_only_if_they_are_whole_there() {
    let counted = Counted::new(|_| {}).await;
    let client = counted.run();
    let kind = |name| client.registry().kinds().get(name).unwrap();
    let (queues, users) = (counted.create("routing/queues", "Queue", 5).await, counted.users("id", 5).await);
    let other_query = [("newerFlag".to_owned(), "true".to_owned())];
    for (name, ids, query) in
        [("queue", &queues[..], &[][..]), ("user", &users, &other_query), ("user", &users[..1], &[])]
    {
        assert!(client.objects_by_id(&kind(name), &[], ids, query, true).await.unwrap().is_empty());
    }
    assert_eq!(counted.calls(), "");

    counted.org.api("DELETE", &format!("users/{}", users[4]), Value::Null).await;
    let found = client.objects_by_id(&kind("user"), &[], &users, &[], false).await.unwrap();
    assert_eq!((found.len(), found.contains_key(&users[4]), &*counted.calls()), (4, false, "1 getUsers"));

    let table = [counted.org.id_of("flows/datatables", "Stores").await];
    let path = format!("flows/datatables/{}/rows", table[0]);
    let (keys, query) = (column(&counted.org.list(&path).await, "key"), query_of(&client, "putFlowsDatatableRow"));
    let found = client.objects_by_id(&kind("datatable-row"), &table, &keys, &query, false).await.unwrap();
    assert_eq!((found.len(), &*counted.calls()), (keys.len(), "1 getFlowsDatatableRows"));
    let single = counted.org.api("GET", &format!("{path}/{}?showbrief=false", keys[0]), Value::Null).await;
    assert_eq!(found[&keys[0]].decode::<Value>().unwrap(), single);
}

#[tokio::test]
async fn objects_are_found_by_their_key_afresh_each_time() {
    let counted = Counted::new(|_| {}).await;
    let client = counted.run();
    let with_key = async |kind: &str, scope: &[String], key: &str| {
        let kind = client.registry().kinds().get(kind).unwrap();
        client.objects_with_key(&kind, scope, key).await.unwrap().map(|found| found.len())
    };
    for (kind, path, key, body) in [
        ("user", "users", "Kim@Example.com", json!({"name": "Kim", "email": "kim@example.com"})),
        ("queue", "routing/queues", "Supp", json!({"name": "Supp"})),
        ("skill", "routing/skills", "Sales, EMEA*", json!({"name": "Sales, EMEA*"})),
        (
            "group",
            "groups",
            "Night ",
            json!({"name": "Night", "type": "official", "rulesVisible": true, "visibility": "public"}),
        ),
        ("flow", "flows", "INBOUNDCALL/A/B", json!({"name": "A/B", "type": "INBOUNDCALL"})),
    ] {
        assert_eq!(with_key(kind, &[], key).await, Some(0), "{kind}");
        let id = counted.org.create(path, body).await;
        assert_eq!(with_key(kind, &[], key).await, Some(1), "{kind}");
        counted.org.api("DELETE", &format!("{path}/{id}"), Value::Null).await;
        assert_eq!(with_key(kind, &[], key).await, Some(0), "{kind}");
    }
    let table = [counted.org.id_of("flows/datatables", "Stores").await];
    assert_eq!(with_key("datatable-row", &table, "007").await, Some(1));
    assert_eq!(with_key("datatable-row", &table, "7").await, Some(0));
    assert_eq!(with_key("datatable-row", &[], "007").await, None);
    assert_eq!(with_key("external-contact", &[], "Kim").await, None);

    for answer in [json!({"id": "u1"}), json!({"entities": [], "total": 3})] {
        counted.hook(move |_| Then::Answer(200, answer.clone()));
        assert_eq!(with_key("queue", &[], "Support").await, None);
    }
}

#[tokio::test]
async fn the_rate_is_the_one_that_was_set_or_else_the_platforms() {
    let platform = Platform::new(|_| {
        let answer = Answer::json(json!({})).header("inin-ratelimit-allowed", 900);
        answer.header("inin-ratelimit-count", 1).header("inin-ratelimit-reset", 60)
    });
    let mut connection = Connection::at("https://api.test", Credentials::access_token("given-token"));
    connection.rate_limit = 120.try_into().ok();
    let (unset, set) = (platform.client(), platform.builder(connection).build().unwrap());
    assert_eq!(unset.calls_per_minute(), 300);
    for (client, expected) in [(unset, 900), (set, 120)] {
        client.check_token().await.unwrap();
        assert_eq!(client.calls_per_minute(), expected);
    }
}
