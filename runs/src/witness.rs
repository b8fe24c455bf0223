//! Reads what each write will change, and has that in the journal before the write leaves.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cordboard_executor::internal::{Next, Step, Supervisor};
use cordboard_executor::{CallContext, Client, Error, ErrorKind, Reply};
use cordboard_registry::{Effect, Json, JsonRef, Members, PREVIEW_ID, Place, REDACTED};
use futures_util::future::BoxFuture;
use http::Method;

use super::Write;
use super::handling::{Created, Handling, WayBack, is_edit};
use super::journal::Recorder;
use super::members;
use super::object::{Reader, changes, differences, edited};
use super::state::{HeldList, State, lock};
use super::write::Record;

/// Watches the writes of one row, or of one call.
pub struct Witness {
    pub state: Arc<State>,
    pub recorder: Option<Arc<Recorder>>,
    pub row: Option<u64>,
    /// Whether a later write of the run may touch the same object or list.
    pub recurs: bool,
    /// The first write's object, if it has just been read.
    pub known: Mutex<Option<Json>>,
    pub writes: Mutex<Vec<Write>>,
    /// Whether a write failed that the platform may have taken.
    pub is_in_doubt: AtomicBool,
}

/// Whether a read failed in a way that trying again would not mend.
pub fn is_unreadable(error: &Error) -> bool {
    error.kind() == ErrorKind::Refused
        || error.status().is_some_and(|status| matches!(status.as_u16(), 400 | 403..=405))
}

impl Witness {
    pub fn new(state: Arc<State>, recorder: Option<Arc<Recorder>>) -> Self {
        Self {
            state,
            recorder,
            row: None,
            recurs: true,
            known: Mutex::default(),
            writes: Mutex::default(),
            is_in_doubt: AtomicBool::new(false),
        }
    }

    pub fn watching(self: &Arc<Self>, client: &Client) -> Client {
        let mut context = CallContext::default();
        context.supervise(self.clone());
        client.with_context(context)
    }

    pub fn take_writes(&self) -> Vec<Write> {
        std::mem::take(&mut lock(&self.writes))
    }

    async fn watch(&self, step: &Step, next: Next<'_>) -> Result<Reply, Error> {
        let handling = self.state.handling(step.caller(), &step.descriptor);
        let mut record = blank_record(step);
        let held = match self.study(step, &handling, &mut record).await {
            Ok(held) => held,
            Err(error) if is_unreadable(&error) => {
                record.write.irreversible.get_or_insert(format!("it could not be read first: {}", error.message()));
                None
            }
            Err(error) => {
                return Err(error.during(format!("{} was not sent, since reading first failed", step.descriptor.name)));
            }
        };
        self.put_in_words(step, &mut record);
        let outcome = match self.recorder.as_ref().filter(|_| !step.is_preview) {
            Some(recorder) => recorder.send(step, self.row, &record, &handling, next).await,
            None => next.send().await,
        };
        match (held, &outcome) {
            (Some((mut held, deltas)), Ok(_)) => {
                deltas.iter().for_each(|delta| members::set(held.list(), &delta.key, delta.after.as_ref()));
            }
            (Some((mut held, _)), Err(_)) => held.forget(),
            (None, _) => {}
        }
        match &outcome {
            Ok(_) => lock(&self.writes).push(record.write),
            // The second is a write that succeeded, and whose reply could not be had.
            Err(error) if matches!(error.kind(), ErrorKind::UnknownOutcome | ErrorKind::Decode) => {
                self.is_in_doubt.store(true, Ordering::Relaxed)
            }
            Err(_) => {}
        }
        outcome
    }

    async fn study(
        &self,
        step: &Step,
        handling: &Handling,
        record: &mut Record,
    ) -> Result<Option<(HeldList, Vec<members::Delta>)>, Error> {
        match &handling.way_back {
            WayBack::Members(members) => return self.study_members(step, members, record).await.map(Some),
            WayBack::Delete(created) => study_creation(step, created, record).await?,
            WayBack::None(reason) => record.write.irreversible = Some(reason.clone()),
            WayBack::Restore => {}
        }
        let is_of_nothing_yet =
            step.params.iter().any(|(key, value)| key != "body" && value.text().contains(PREVIEW_ID));
        if let Some(reader) = handling.reader.as_ref().filter(|_| !is_of_nothing_yet) {
            let known = lock(&self.known).take();
            let current = match known {
                Some(current) => current,
                None => self.state.object(step.caller(), reader, &step.params).await?,
            };
            record.before = Some(reader.redact(&current));
            if let Some(body) = step.params.get("body").filter(|_| is_edit(&step.descriptor)) {
                let after = edited(&step.descriptor, &current, body);
                study_edit(reader, &current, &after, record);
                let is_whole = reader.lacking.is_empty() || step.descriptor.method != Some(Method::PUT);
                if !is_whole {
                    record.write.irreversible.get_or_insert(format!(
                        "it replaces the object, whose {} cannot be read",
                        reader.lacking.join(", ")
                    ));
                }
                if !is_whole || !matches!(handling.way_back, WayBack::Restore) {
                    record.restore.clear();
                }
                if self.recurs {
                    self.state.suppose(reader, &step.params, after);
                }
            }
        }
        Ok(None)
    }

    async fn study_members(
        &self,
        step: &Step,
        members: &Members,
        record: &mut Record,
    ) -> Result<(HeldList, Vec<members::Delta>), Error> {
        let mut held = self.state.list(step.caller(), members, &step.params, self.recurs).await?;
        let deltas = members::deltas(members, step.effect, &step.params, held.list());
        record.write.changes = deltas.iter().map(|delta| delta.shown(members, &self.state.names)).collect();
        record.members =
            deltas.iter().filter(|delta| delta.after.is_some() || members.add.is_some()).cloned().collect();
        if record.members.len() < deltas.len() {
            record.write.irreversible =
                Some(format!("a {} that this removes cannot be put back as it was", members.noun));
        }
        Ok((held, deltas))
    }

    fn put_in_words(&self, step: &Step, record: &mut Record) {
        let names = &self.state.names;
        let in_path = step.descriptor.params.iter().filter(|param| param.place == Place::Path);
        let ids = in_path.filter_map(|param| record.params.view().member(&param.key)?.as_scalar());
        let own_name = ["body.name", "body.key"]
            .into_iter()
            .filter(|_| record.creates)
            .find_map(|path| record.params.view().at(path)?.as_scalar());

        record.write.target =
            ids.map(|id| names.of(&id)).chain(own_name.map(String::from)).collect::<Vec<_>>().join(", ");
        for change in &mut record.write.changes {
            change.before = change.before.take().map(|value| names.shown(value));
            change.after = change.after.take().map(|value| names.shown(value));
        }
    }
}

/// Until more is known, a write is shown as setting what its body holds.
fn blank_record(step: &Step) -> Record {
    let params = Json::object(step.descriptor.redact(&step.params).iter().map(|(key, value)| (key, value.clone())));
    let mut write = Write {
        operation: step.descriptor.name.clone(),
        summary: step.descriptor.summary.clone(),
        target: String::new(),
        changes: Vec::new(),
        irreversible: None,
    };
    changes("", None, params.view().member("body"), &mut write.changes);
    write.changes.retain(|change| change.field != "version");
    Record { write, params, before: None, restore: Vec::new(), members: Vec::new(), creates: false }
}

/// A POST that names an id may attach what exists already, which undoing must not then delete.
async fn study_creation(step: &Step, created: &Created, record: &mut Record) -> Result<(), Error> {
    let Some(id) = step.params.at("body.id").filter(|_| !step.is_preview) else {
        record.creates = true;
        return Ok(());
    };
    match created.reader.read(step.caller(), &created.params(&step.params, id.to_owned())).await {
        Ok(_) => record.write.irreversible = Some("it existed before".into()),
        Err(error) if error.status().is_some_and(|status| status == 404) => record.creates = true,
        Err(error) => return Err(error),
    }
    Ok(())
}

fn study_edit(reader: &Reader, current: &Json, after: &Json, record: &mut Record) {
    fn field_of<'a>(object: &'a Json, field: &str) -> Option<JsonRef<'a>> {
        if field.is_empty() { Some(object.view()) } else { object.view().member(field) }
    }
    let (before, clean_after) = (reader.redact(current), reader.redact(after));
    let shape = reader.shape();
    // A reply has fields that the body does not take, and leaving those out changes nothing.
    let is_set = |field: &String| {
        shape.properties().is_empty() || shape.property(field).is_some() || field_of(after, field).is_some()
    };
    let mut lost = Vec::new();
    record.write.changes.clear();
    for field in differences(shape, current, after).into_iter().filter(is_set) {
        let (old, new) = (field_of(&before, &field), field_of(&clean_after, &field));
        let is_secret = [old, new].into_iter().flatten().any(|value| value.text().contains(REDACTED));
        let old = old.filter(|old| !is_secret || new.is_none_or(|new| new.text() != old.text()));
        changes(&field, old, new, &mut record.write.changes);
        if is_secret || reader.lacking.contains(&field) { lost.push(field) } else { record.restore.push(field) }
    }
    if !lost.is_empty() {
        record
            .write
            .irreversible
            .get_or_insert(format!("the old value of {} is secret or cannot be read", lost.join(", ")));
    }
}

impl Supervisor for Witness {
    fn around<'a>(&'a self, step: &'a Step, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        if step.effect == Effect::Read || step.descriptor.has_logic() {
            next.send()
        } else {
            Box::pin(self.watch(step, next))
        }
    }
}
