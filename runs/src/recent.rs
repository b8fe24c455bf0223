//! Our own recent writes, by this run or another, which tell a read that trails them from one that is current.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::time::Duration;

use cordboard_executor::Error;
use cordboard_registry::{FieldPath, Json, JsonRef, ObjectView};

use crate::clock::{self, LAG, Millis};
use crate::edit::body;
use crate::journal::{Journals, StepState, Taken};
use crate::members::delta::{is_as, is_as_written};
use crate::members::list::List;
use crate::org::Org;
use crate::plan::{Edit, Intent, MemberDelta, MemberKey, Step, secret};
use crate::read;

/// How long a write is remembered. Past [`LAG`], only an older version or date shows a read to be stale.
const MEMORY: Millis = 120_000;
const DATES: [&str; 2] = ["dateModified", "modifiedDate"];

/// What a write made of an object.
struct Written {
    at: Millis,
    /// The fields that it changed, with their old values. `None` if it made or deleted the object.
    edit: Option<(Vec<String>, Json)>,
    /// `None` if it deleted the object.
    left: Option<Json>,
}

#[derive(Default)]
pub struct Recent {
    objects: HashMap<String, Vec<Written>>,
    members: HashMap<String, HashMap<MemberKey, Vec<(Millis, MemberDelta)>>>,
    /// When each new id was made.
    created: HashMap<String, Millis>,
    /// The last write that a read can show.
    pub newest: Option<(Millis, Step, Taken)>,
    /// When the last creation left that has had no answer, as after a kill. Nothing tells what to look for.
    pub unanswered: Option<Millis>,
}

pub enum Judged {
    Current(Result<Json, Error>),
    /// It is surely older than our own reply at this time, which stands in for it.
    Older(Millis, Json),
    /// It may trail the write made at this time.
    Stale(Millis, Result<Json, Error>),
}

impl Recent {
    pub fn of(journals: &Journals, org: &Org) -> Self {
        let (mut writes, earliest, mut recent) = (Vec::new(), clock::now() - MEMORY, Self::default());
        for journal in journals.recent(org, Duration::from_millis(MEMORY.unsigned_abs())).into_iter().rev() {
            for record in journal.history(|history| Vec::from_iter(history.steps.values().cloned())) {
                let creates =
                    |(step, _): (Step, _)| matches!(step.intent, Intent::Create { .. }) || step.upload.is_some();
                if record.state == StepState::Unknown && journal.step(&record).is_ok_and(creates) {
                    recent.unanswered = recent.unanswered.max(record.at);
                }
                let at = record.at.filter(|at| *at > earliest && record.state == StepState::Applied);
                if let Some((at, Ok((step, left)))) = at.map(|at| (at, journal.step(&record))) {
                    let (id, object, is_partial) = (record.id, record.object, record.is_partial);
                    writes.push((at, step, Taken { left, id, object, is_partial, ..Taken::default() }));
                }
            }
        }
        writes.sort_by_key(|(at, ..)| *at);
        writes.into_iter().for_each(|(at, step, taken)| recent.note(at, step, taken));
        recent
    }

    pub fn note(&mut self, at: Millis, step: Step, taken: Taken) {
        if self.objects.len() == self.objects.capacity() {
            self.objects.retain(|_, writes| writes.last().is_some_and(|last| last.at > at - MEMORY));
        }
        let Some(address) = taken.object.clone().or_else(|| step.object.clone()) else {
            // What no operation deletes has no address, and reads trail its creation all the same.
            if let (Intent::Create { .. }, Some(id)) = (&step.intent, &taken.id) {
                self.created.insert(id.clone(), at);
                self.newest = Some((at, step, taken));
            }
            return;
        };
        let left = taken.left.clone();
        let written = match &step.intent {
            Intent::Create { .. } if left.is_some() => {
                self.created.extend(taken.id.clone().map(|id| (id, at)));
                Some(Written { at, edit: None, left })
            }
            Intent::Edit(edit) if left.is_some() => {
                Some(Written { at, edit: Some((edit.fields.clone(), Edit::part(&edit.before, &edit.fields))), left })
            }
            // A delete that leaves something has only reset it.
            Intent::Delete { .. } if left.is_none() => Some(Written { at, edit: None, left }),
            Intent::Members(deltas) if !taken.is_partial => {
                let list = self.members.entry(address.clone()).or_default();
                deltas.iter().for_each(|delta| list.entry(delta.key.clone()).or_default().push((at, delta.clone())));
                None
            }
            _ => return drop(self.objects.remove(&address)),
        };
        if let Some(written) = written {
            self.objects.entry(address).or_default().push(written);
        }
        self.newest = Some((at, step, taken));
    }

    pub fn has_written(&self, address: &str) -> bool {
        self.objects.contains_key(address)
    }

    /// When an object that this address names was made, if that was so lately that reads may not find it.
    pub fn made_at(&self, address: &str) -> Option<Millis> {
        let ids = address.split('"').map(|part| part.trim_end_matches('\\'));
        ids.filter_map(|id| self.created.get(id).copied()).filter(|at| clock::now() < at + LAG).max()
    }

    pub fn judge(&self, view: &ObjectView, address: &str, read: Result<Json, Error>) -> Judged {
        let writes = self.objects.get(address).map_or(&[][..], Vec::as_slice);
        let is_gone = read.as_ref().map_or_else(read::is_gone, |object| view.is_deleted(object));
        let Some(last) = writes.last() else {
            return match self.made_at(address).filter(|_| is_gone) {
                Some(at) => Judged::Stale(at, read),
                None => Judged::Current(read),
            };
        };
        let is_young = |write: &Written| clock::now() < write.at + LAG;
        match (&last.left, &read) {
            (None, Ok(_)) if !is_gone => Judged::Stale(last.at, read),
            (Some(left), Err(_)) if is_gone && writes.iter().any(|write| write.edit.is_none() && is_young(write)) => {
                Judged::Older(last.at, view.as_body(left))
            }
            (Some(left), Ok(object)) => match age(view, object, left) {
                Ordering::Less => Judged::Older(last.at, secret::reveal_from(&view.as_body(left), object)),
                Ordering::Equal if shows_an_old_value(view, writes, &view.redact(object)) => {
                    Judged::Stale(last.at, read)
                }
                _ => Judged::Current(read),
            },
            _ => Judged::Current(read),
        }
    }

    /// When the write was made that this list does not show yet, if there is one.
    pub fn missing_from(&self, address: &str, list: &List) -> Option<Millis> {
        let missing = self.members.get(address)?.iter().filter_map(|(key, writes)| {
            let (now, (at, last)) = (list.members.get(key), writes.last()?);
            let is_old = writes.iter().any(|(_, delta)| is_as(now, delta.before.as_ref()));
            (is_old && !is_as_written(now, last.after.as_ref())).then_some(*at)
        });
        missing.max()
    }
}

/// Whether a read is older or newer than a reply. `Equal` if nothing tells.
fn age(view: &ObjectView, read: &Json, left: &Json) -> Ordering {
    let version = |object: &Json| body::version(view, object)?.view().as_u64();
    let date = |object: &Json| {
        let text = DATES.iter().filter(|_| !view.has_free_keys()).find_map(|field| object.view().at(field));
        text.and_then(JsonRef::as_str)?.parse::<jiff::Timestamp>().ok()
    };
    let by_version = version(read).zip(version(left)).map_or(Ordering::Equal, |(read, left)| read.cmp(&left));
    by_version.then_with(|| date(read).zip(date(left)).map_or(Ordering::Equal, |(read, left)| read.cmp(&left)))
}

/// An object as a write should have left it, without the version and date that only a reply could give.
pub fn unconfirmed(view: &ObjectView, wanted: &Json) -> Json {
    let fields = ["version", "metadata.version"].into_iter().chain(DATES).filter(|_| !view.has_free_keys());
    fields.fold(wanted.clone(), |object, field| FieldPath::parse(field).remove(object.view()))
}

/// Whether a field has a value that one of these writes replaced, and not the one that the last left.
fn shows_an_old_value(view: &ObjectView, writes: &[Written], read: &Json) -> bool {
    let edits = || writes.iter().filter_map(|write| write.edit.as_ref().zip(write.left.as_ref()));
    edits().any(|((fields, before), _)| {
        fields.iter().any(|key| {
            let path = Edit::path_of(key);
            let latest = edits().rfind(|((fields, _), _)| fields.contains(key)).map(|(_, left)| left);
            let is_as =
                |object: &Json| view.comparison().at(&path).same(path.get(read.view()), path.get(object.view()));
            is_as(before) && !latest.is_some_and(is_as)
        })
    })
}
