//! Runs any job by its descriptor's metadata. The job is an object at its poll's path.

use std::sync::Arc;

use cordboard_registry::{Descriptor, Job, Shape, ShapeKind};
use http::{Method, StatusCode, header::LOCATION};
use serde_json::{Value, json};

use super::{example, files, page};
use crate::call::{self, Call};
use crate::error::{Answer, ApiError};
use crate::job_output::JobOutput;
use crate::routes::{pattern, placeholder, same_route};
use crate::store::Address;
use crate::time;
use crate::value::ValueExt;

/// The name of the operation that started the job.
const START: &str = "sandbox:start";
/// What the poll shows once the job is done.
const DONE: &str = "sandbox:done";
/// The id of the file that the job made.
const FILE: &str = "sandbox:file";
/// Holds the start's body while the job waits for its upload.
const AWAITS_UPLOAD: &str = "sandbox:awaitsUpload";
const FAILED: &str = "sandbox:failed";
/// When a list's export was made. A list has one poll for all its exports.
const MADE_AT: &str = "exportTimestamp";
/// The time and file of the export before this one, which is served until this one is done.
const EARLIER: &str = "sandbox:earlier";

/// How the operation that starts a job was answered.
#[derive(Clone, Copy)]
pub enum Start<'a> {
    /// It created an object, which this operation reads.
    Created(&'a Descriptor),
    Example,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    AwaitingUpload,
    Resting,
    Running,
    Done,
    Failed,
}

/// Starts the operation's job, if it has one, and puts the job's id and state in the reply.
pub fn start(call: &mut Call<'_>, start: Start<'_>, reply: &mut Value, upload: Option<String>) -> Answer<()> {
    let operation = call.operation.clone();
    let Some(job) = &operation.job else { return Ok(()) };
    if operation.method == Some(Method::GET) {
        if matches!(start, Start::Example) {
            reply.remove("state");
            job.percent.iter().for_each(|path| reply.set(path, 100));
            show_state(job, operation.output.as_ref(), Phase::Done, reply);
        }
        return Ok(());
    }
    let is_own_object = matches!(start, Start::Created(reader) if same_route(&reader.path, &job.poll));
    let id = if is_own_object { reply["id"].text().to_owned() } else { call.state.org.new_id() };
    let address = poll_address(call, job, &id);
    let work = match call.hooks.job_handler(&operation.name).filter(|_| upload.is_none()).map(|work| work(call)) {
        Some(Err(refusal)) => {
            call.state.org.remove(&address);
            return Err(refusal);
        }
        work => work.transpose()?,
    };
    let own = call.org().get(&address.collection, &address.id).filter(|_| is_own_object);
    let mut record = own.unwrap_or_else(|| json!({ "id": id, "selfUri": address.path() }));
    record.set(START, operation.name.as_str());
    let poll_shape = call.routes.at(&Method::GET, &job.poll).and_then(|poll| poll.output.clone());
    for (target, shape) in [(&mut *reply, &operation.output), (&mut record, &poll_shape)] {
        declared(&job.id, shape.as_ref()).into_iter().for_each(|path| target.set(path, id.as_str()));
    }
    if poll_shape.as_ref().is_some_and(|shape| shape.property(MADE_AT).is_some()) {
        follow_earlier_export(call, &address, &mut record);
    }
    if let Some((resting, path)) = job.resting.first().zip(job.state.first()) {
        record.set(path, resting.as_str());
    }
    if let Some(upload) = upload {
        record.set(AWAITS_UPLOAD, json!({ "request": call.body }));
        files::notify_on_upload(call, &upload, &address);
    }
    let phase = if job.resting.is_empty() { phase(call, job, &address, &record) } else { Phase::Resting };
    show_state(job, operation.output.as_ref(), if phase == Phase::Done { Phase::Running } else { phase }, reply);
    if !is_own_object {
        job.download.iter().for_each(|path| drop(reply.remove(path)));
    }
    if matches!(start, Start::Example) {
        call.set_header(LOCATION, &address.path());
    }
    finish(call, job, &address, record, work);
    Ok(())
}

fn follow_earlier_export(call: &Call<'_>, address: &Address, record: &mut Value) {
    let last = call.org().get(&address.collection, &address.id).unwrap_or_default();
    let earlier = if call.is_timer_running(address) { &last[EARLIER] } else { &last };
    let duration = i64::try_from(call.options.faults.job_duration.as_millis()).unwrap_or_default();
    let after_earlier = time::parse(earlier[MADE_AT].text()).map_or(0, |made| made + 1);
    record.set(MADE_AT, time::format(after_earlier.max(time::now().saturating_add(duration))));
    if earlier[FILE].is_string() {
        record.set(EARLIER, json!({ MADE_AT: earlier[MADE_AT], FILE: earlier[FILE] }));
    }
}

/// Keeps the job's outcome, and starts its clock.
fn finish(call: &mut Call<'_>, job: &Job, address: &Address, mut record: Value, work: Option<JobOutput>) {
    let placeholder_file = || job.download.as_ref().map(|_| ("application/json", b"{\"example\":true}\n".to_vec()));
    let work = work.unwrap_or_else(|| JobOutput { file: placeholder_file(), ..JobOutput::default() });
    if let Some((media_type, content)) = work.file {
        record.set(FILE, files::keep(&mut call.state.org, media_type, &content));
    }
    record.merge(json!({ DONE: work.fields, FAILED: work.failed }));
    call.state.org.put(&address.collection, &address.id, &record);
    let results = results_path(address);
    for (index, item) in work.items.iter().enumerate() {
        call.state.org.put(&results, &index.to_string(), item);
    }
    call.start_timer(address);
}

/// Lets the job that waited for this file go on.
pub fn resume(call: &mut Call<'_>, address: &Address, upload: &[u8]) {
    let Some(mut record) = call.org().get(&address.collection, &address.id) else { return };
    let Some((start, waiting)) = start_of(call, &record).zip(record.remove(AWAITS_UPLOAD)) else { return };
    let work = call.hooks.run_upload(call, address, &waiting["request"], upload);
    if let Some(job) = &start.job {
        finish(call, job, address, record, work);
    }
}

/// If the object is a job, shows how far it has come.
pub fn show_progress(call: &Call<'_>, address: &Address, object: &mut Value) {
    let Some(start) = start_of(call, object) else { return };
    let Some(job) = &start.job else { return };
    let shape = call.routes.at(&Method::GET, &job.poll).and_then(|poll| poll.output.clone());
    let phase = phase(call, job, address, object);
    let (done, file) = (object.remove(DONE), object.remove(FILE));
    if matches!(phase, Phase::Done | Phase::Failed) {
        object.merge(done.unwrap_or_else(|| json!({})));
    }
    if let Some((path, file)) = job.download.as_ref().zip(file).filter(|_| phase == Phase::Done) {
        let link = files::download_link(call, file.text(), call.hooks.job_handler(&start.name).is_some());
        let is_list = shape.as_ref().and_then(|shape| page::shape_at(shape, path)).map(|shape| &shape.kind);
        object.set(path, if matches!(is_list, Some(ShapeKind::List(_))) { json!([link]) } else { link.into() });
    }
    show_state(job, shape.as_ref(), phase, object);
}

/// Adds to a job's poll what a list of jobs leaves out: its items, and any status that means "not yet".
pub fn poll(call: &mut Call<'_>, mut shown: Value, record: &Value) -> Answer {
    let Some(start) = start_of(call, record) else { return Ok(shown) };
    let Some(job) = &start.job else { return Ok(shown) };
    let address = call.address();
    let phase = phase(call, job, &address, record);
    if let Some(path) = job.download.as_ref().filter(|_| phase == Phase::Running && record[EARLIER].is_object()) {
        let mut earlier = json!({ MADE_AT: record[EARLIER][MADE_AT] });
        earlier.set(path, files::download_link(call, record[EARLIER][FILE].text(), false));
        return Ok(earlier);
    }
    if phase == Phase::Running && job.pending_statuses.iter().any(|status| status == "404") {
        return Err(ApiError::not_found(&address.path()));
    }
    if job.state.is_empty() && phase == Phase::Running {
        call.status = StatusCode::ACCEPTED;
    }
    let has_state_in_items = job.state.iter().any(|path| path.contains("[]"));
    if let Some(path) = job.items.as_ref().filter(|_| phase == Phase::Done || has_state_in_items) {
        let shape = call.operation.output.as_ref().and_then(|shape| page::shape_at(shape, path));
        let items = items(call, &start, &address, shape.map_or(&Shape::any(), Shape::item));
        match call.operation.paging {
            Some(_) => shown.merge(page::of_items(call, items)?),
            None => shown.set(path, items),
        }
        show_state(job, call.operation.output.as_ref(), phase, &mut shown);
    }
    Ok(shown)
}

pub fn results(call: &mut Call<'_>, start: &Descriptor) -> Answer {
    let Some(job) = &start.job else { return example::reply(call) };
    let id = call.arguments().last().map(|(_, id)| id.to_owned()).unwrap_or_default();
    let address = poll_address(call, job, &id);
    let record = call.org().require(&address.collection, &address.id)?;
    if matches!(phase(call, job, &address, &record), Phase::AwaitingUpload | Phase::Running) {
        return Err(ApiError::bad_request("The job has not finished. Poll it until it has."));
    }
    if call.hooks.job_handler(&start.name).is_none() {
        return example::reply(call);
    }
    let results = call.org().collection(&results_path(&address));
    page::of_positions(call, results.all(), |position| results.read(position))
}

fn items(call: &Call<'_>, start: &Descriptor, address: &Address, shape: &Shape) -> Vec<Value> {
    if call.hooks.job_handler(&start.name).is_none() {
        return vec![example::full(shape)];
    }
    call.org().collection(&results_path(address)).values().collect()
}

pub fn is_job(object: &Value) -> bool {
    object[START].is_string()
}

fn results_path(job: &Address) -> String {
    format!("{}/sandbox:results", job.path())
}

fn start_of(call: &Call<'_>, record: &Value) -> Option<Arc<Descriptor>> {
    call.routes.named(record[START].as_str()?)
}

/// The poll's path follows the call's as far as their routes agree. After that, a placeholder named like one of
/// the call's takes its value, and any other takes the job's id.
fn poll_address(call: &Call<'_>, job: &Job, id: &str) -> Address {
    let shared = pattern(&job.poll).zip(pattern(&call.operation.path)).take_while(|(poll, own)| poll == own).count();
    let argument = |name: &str| call.arguments().find(|(key, _)| *key == name).map_or(id, |(_, value)| value);
    let rest = job.poll.split('/').skip(1 + shared).map(|key| placeholder(key).map_or(key, argument).to_owned());
    call::address(&job.poll, &call.request.segments.iter().take(shared).cloned().chain(rest).collect::<Vec<_>>())
}

fn phase(call: &Call<'_>, job: &Job, address: &Address, record: &Value) -> Phase {
    let is_resting = |path: &String| job.resting.iter().any(|state| state == record.at(path).text());
    if record[AWAITS_UPLOAD].is_object() {
        Phase::AwaitingUpload
    } else if job.state.iter().any(is_resting) {
        Phase::Resting
    } else if call.is_timer_running(address) {
        Phase::Running
    } else if record[FAILED] == true {
        Phase::Failed
    } else {
        Phase::Done
    }
}

/// Those of the paths that the shape has, or the first if it has no fields described.
fn declared<'a>(paths: &'a [String], shape: Option<&Shape>) -> Vec<&'a String> {
    match shape {
        Some(Shape { kind: ShapeKind::Any, .. }) => paths.iter().take(1).collect(),
        Some(shape) => {
            let is_scalar = |field: &Shape| !matches!(field.kind, ShapeKind::Object(_));
            paths.iter().filter(|path| page::shape_at(shape, path).is_some_and(is_scalar)).collect()
        }
        None => Vec::new(),
    }
}

fn show_state(job: &Job, shape: Option<&Shape>, phase: Phase, reply: &mut Value) {
    for path in declared(&job.state, shape) {
        let field = shape.and_then(|shape| page::shape_at(shape, path));
        let listed = field.map_or(&[][..], |field| &field.values);
        let among = |states: &[String], word: &str| states.iter().any(|state| state.eq_ignore_ascii_case(word));
        let pick = |states: &[String]| {
            let first_listed =
                states.iter().find_map(|state| listed.iter().find(|word| word.eq_ignore_ascii_case(state)));
            first_listed.or(states.first()).cloned()
        };
        let state = match phase {
            Phase::Done => pick(&job.success),
            Phase::Failed => pick(&job.failure),
            Phase::Resting => pick(&job.resting),
            _ if listed.is_empty() => Some("Running".to_owned()),
            _ => {
                let ends = [&job.success, &job.failure, &job.resting];
                let open = listed.iter().filter(|word| !ends.iter().any(|states| among(states, word)));
                let is_about_upload = |word: &str| word.contains("Upload") || word == "Registered";
                open.min_by_key(|word| is_about_upload(word) != (phase == Phase::AwaitingUpload)).cloned()
            }
        };
        match field.map(|field| &field.kind) {
            Some(ShapeKind::Boolean) => reply.set(path, phase == Phase::Done),
            _ if path.contains("[]") && reply.at(path.split("[]").next().unwrap_or_default()).is_null() => {}
            _ => reply.set(path, state),
        }
    }
}
