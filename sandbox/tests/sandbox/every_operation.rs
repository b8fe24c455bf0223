//! Invariants over the whole registry, with a plugin's operations in it.

use std::time::Duration;

use cordboard_registry::{Descriptor, Field, Job, model, operation};
use cordboard_sandbox::EXAMPLE_HEADER;
use http::Method;
use serde_json::{Value, json};

use crate::api::{Api, Reply, at, registry};

#[tokio::test]
async fn operations_without_state_answer_with_a_marked_example() {
    let (api, mut failures) = (Api::new(), Vec::new());
    for operation in registry().all().iter().filter(|operation| !operation.path.is_empty()) {
        let is_stateful = api.sandbox.is_stateful(&operation.name);
        if is_stateful && operation.method != Some(Method::GET) {
            continue;
        }
        let reply = match api.sample(&operation.name).await {
            Ok(params) => api.call(&operation.name, params).await,
            Err(why) => {
                failures.push(format!("{}: {why}", operation.name));
                continue;
            }
        };
        let is_marked = reply.header(EXAMPLE_HEADER) == "true";
        let has_headers =
            ["inin-correlation-id", "inin-ratelimit-count"].iter().all(|name| !reply.header(name).is_empty());
        if reply.status >= 400 || is_marked == is_stateful || !has_headers {
            failures.push(format!("{}: {} {}", operation.name, reply.status, reply.body));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

/// Sends a file as the operation's metadata says, and returns the status.
async fn upload(api: &Api, operation: &Descriptor, started: &Value, content: &str) -> Option<u16> {
    let upload = operation.upload.as_ref()?;
    let url = at(started, &upload.url).as_str().unwrap_or_else(|| panic!("{} gives no link", operation.name));
    let reply = if let Some(part) = &upload.part {
        let body = format!("--b\r\nContent-Disposition: form-data; name=\"{part}\"\r\n\r\n{content}\r\n--b--\r\n");
        let headers = [("content-type", "multipart/form-data; boundary=b"), ("authorization", "Bearer sandbox")];
        api.raw("POST", url, &headers, body).await
    } else {
        let pairs: Vec<(&str, &Value)> = match upload.headers.as_ref().map(|path| at(started, path)) {
            Some(Value::Array(list)) => {
                list.iter().map(|pair| (pair["name"].as_str().unwrap(), &pair["value"])).collect()
            }
            Some(map) => map.as_object().unwrap().iter().map(|(name, value)| (name.as_str(), value)).collect(),
            None => Vec::new(),
        };
        let headers: Vec<_> = pairs.iter().map(|(name, value)| (*name, value.as_str().unwrap())).collect();
        api.raw("PUT", url, &headers, content.to_owned()).await
    };
    assert_eq!(api.raw("GET", url, &[], "").await.bytes, content, "{}", operation.name);
    Some(reply.status)
}

#[tokio::test]
async fn every_upload_link_takes_its_file() {
    let api = Api::new();
    for operation in registry().all().iter().filter(|operation| operation.upload.is_some()) {
        let started = api.ok(&operation.name, api.sample(&operation.name).await.unwrap()).await;
        assert_eq!(upload(&api, operation, &started, "key\n1\n").await, Some(200), "{}", operation.name);
    }
}

fn is_in(states: &[String], job: &Job, poll: &Reply) -> bool {
    let state = |path: &String| match path.split_once("[].") {
        Some((list, field)) => poll.body[list][0][field].clone(),
        None => at(&poll.body, path).clone(),
    };
    let mut found = job.state.iter().map(state).filter_map(|state| state.as_str().map(str::to_owned));
    found.any(|found| states.iter().any(|state| state.eq_ignore_ascii_case(&found)))
}

#[tokio::test(start_paused = true)]
async fn every_job_runs_for_its_duration_and_then_gives_its_results() {
    let api = Api::with(|options| options.faults.job_duration = Duration::from_secs(5));
    let mut failures = Vec::new();
    for start in registry().all().iter().filter(|operation| operation.method != Some(Method::GET)) {
        let Some(job) = &start.job else { continue };
        let params = api.sample(&start.name).await.unwrap();
        let started = api.ok(&start.name, params.clone()).await;
        let file = if start.name == "postFlowsJobs" { "inboundCall:\n  name: Sample\n" } else { "key\n1\n" };
        upload(&api, start, &started, file).await;
        let id = job.id.iter().find_map(|path| at(&started, path).as_str()).unwrap_or("none");
        let get = async |route: &str| {
            let fill = |segment: &str| match segment.strip_prefix('{') {
                Some(name) => match &params[name.trim_end_matches('}')] {
                    Value::Number(number) => number.to_string(),
                    other => other.as_str().unwrap_or(id).to_owned(),
                },
                None => segment.to_owned(),
            };
            api.send("GET", &route.split('/').map(fill).collect::<Vec<_>>().join("/"), "").await
        };
        let is_done = |poll: &Reply| poll.status < 300 && (job.state.is_empty() || is_in(&job.success, job, poll));
        let early = get(&job.poll).await;
        tokio::time::advance(Duration::from_secs(5)).await;
        let late = get(&job.poll).await;
        let mut holds =
            !is_done(&early) && if job.resting.is_empty() { is_done(&late) } else { is_in(&job.resting, job, &late) };
        if let Some(results) = job.results.as_ref().filter(|_| job.resting.is_empty()) {
            holds &= get(results).await.status == 200;
        }
        if let Some(link) = job.download.as_ref().map(|path| at(&late.body, path)) {
            let link = link.as_str().or(link[0].as_str()).unwrap_or("/none");
            holds &= matches!(api.send("GET", link, "").await.status, 200 | 303);
        }
        if !holds {
            failures.push(format!("{}: {} then {}", start.name, early.body, late.body));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[tokio::test]
async fn a_resting_job_runs_once_it_is_approved() {
    let api = Api::new();
    let id = api.ok("postRecordingJobs", api.sample("postRecordingJobs").await.unwrap()).await["id"].take();
    assert_eq!(api.ok("getRecordingJob", json!({ "jobId": id })).await["state"], "READY");
    api.ok("putRecordingJob", json!({ "jobId": id, "body": { "state": "PROCESSING" } })).await;
    assert_eq!(api.ok("getRecordingJob", json!({ "jobId": id })).await["state"], "FULFILLED");
}

#[model]
pub struct Kiosk {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
}

/// Create a kiosk.
#[operation(method = POST, path = "/plugin/kiosks", output = Kiosk)]
#[expect(dead_code, reason = "it is called by name")]
pub struct PostKiosks {
    #[body]
    pub body: Kiosk,
}

/// Get a kiosk.
#[operation(method = GET, path = "/plugin/kiosks/{kioskId}", output = Kiosk)]
#[expect(dead_code, reason = "it is called by name")]
pub struct GetKiosk {
    #[path]
    pub kiosk_id: String,
}

#[tokio::test]
async fn a_plugins_collection_keeps_state() {
    let api = Api::new();
    let id = api.ok("postKiosks", json!({ "body": { "name": "Lobby" } })).await["id"].take();
    assert_eq!(api.ok("getKiosk", json!({ "kioskId": id })).await["name"], "Lobby");
    assert_eq!(api.status("getKiosk", json!({ "kioskId": "other" })).await, 404);
}
