//! One row: its object is read, its cells are merged into that, and the write is sent unless it changes nothing.

use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use cordboard_executor::{Call, Client, Error, ErrorKind};
use cordboard_registry::{Descriptor, Effect, Json, JsonRef, MemberChange, Params, Place};
use http::Method;

use super::{RowOutcome, RowReport};
use crate::handling::{Handling, WayBack, is_edit};
use crate::journal::Recorder;
use crate::members;
use crate::object::{completed, differences, edited, same, with_whole_lists};
use crate::state::{State, lock};
use crate::witness::{Witness, is_unreadable};
use cordboard_sheets::{Row, Step};

const NOT_MODIFIED: u16 = 304;

pub struct Runner {
    pub client: Client,
    pub descriptor: Arc<Descriptor>,
    pub handling: Arc<Handling>,
    pub state: Arc<State>,
    pub recorder: Option<Arc<Recorder>>,
    may_replace: bool,
    /// The versions that were current until this run wrote, each with its object, for those that have several rows.
    outdated_by_us: Mutex<HashSet<(String, String)>>,
}

impl Runner {
    pub fn new(client: &Client, descriptor: Arc<Descriptor>, is_plan: bool, may_replace: bool) -> Self {
        let (state, client) = State::start(client, is_plan);
        let handling = state.handling(&client, &descriptor);
        Self { client, descriptor, handling, state, recorder: None, may_replace, outdated_by_us: Mutex::default() }
    }

    /// Some PUTs of a list only add to it, or take from it.
    pub fn replaces_a_list(&self) -> bool {
        match &self.handling.way_back {
            WayBack::Members(members) => members.change == MemberChange::Replace,
            _ => self.handling.reader.is_some(),
        }
    }

    /// Why a PUT would wipe what the sheet does not give.
    pub fn replaces(&self) -> Option<String> {
        let name = &self.descriptor.name;
        let is_put = self.descriptor.method == Some(Method::PUT) && is_edit(&self.descriptor);
        match &self.handling.reader {
            _ if !is_put || matches!(self.handling.way_back, WayBack::Members(_)) => None,
            Some(reader) if reader.lacking.is_empty() => None,
            Some(reader) => Some(format!(
                "{name} replaces the whole object, whose {} cannot be read first",
                reader.lacking.join(", ")
            )),
            None => Some(format!("{name} replaces the whole object, which cannot be read first")),
        }
    }

    /// The objects that a row touches. Of a task, only its ids tell.
    pub fn objects(&self, params: &Params) -> Vec<String> {
        let given = self.descriptor.params.iter().filter_map(|param| Some((param, params.get(&param.key)?.view())));
        match &self.handling.way_back {
            _ if self.descriptor.effect_of(params) == Effect::Read => Vec::new(),
            WayBack::Members(list) => vec![members::address(list, params)],
            _ if self.descriptor.has_logic() => {
                let ids = given
                    .filter(|(param, _)| param.lookup.is_some())
                    .flat_map(|(_, ids)| ids.items().unwrap_or(vec![ids]));
                Some(ids.map(|id| id.text().to_owned()).collect::<Vec<_>>())
                    .filter(|ids| !ids.is_empty())
                    .unwrap_or(vec![String::new()])
            }
            way_back => {
                let path = given.filter(|(param, _)| param.place == Place::Path).map(|(_, id)| id);
                let own =
                    ["body.id", "body.key", "body.email", "body.name"].into_iter().find_map(|place| params.at(place));
                let is_new = matches!(way_back, WayBack::Delete(_)) || !self.descriptor.path.contains('{');
                let is_nameless_creation = is_new && own.is_none() && self.descriptor.method == Some(Method::POST);
                let own = own.filter(|_| is_new && self.descriptor.method == Some(Method::POST));
                let object = path.chain(own).map(JsonRef::text).collect();
                if is_nameless_creation { Vec::new() } else { vec![object] }
            }
        }
    }

    pub async fn run(&self, Row { number: row, mut params, item_paths: places, .. }: Row, recurs: bool) -> RowReport {
        let witness = Arc::new(Witness {
            row: Some(row),
            recurs: recurs || self.descriptor.has_logic(),
            ..Witness::new(self.state.clone(), self.recorder.clone())
        });
        let mut report = RowReport::new(row, Params::new(), RowOutcome::Failed, None);
        if let Err(error) = self.attempt(&mut params, &places, &witness, &mut report).await {
            let has_written = !self.state.is_plan && !lock(&witness.writes).is_empty();
            let is_in_doubt = has_written || witness.is_in_doubt.load(Ordering::Relaxed);
            let is_bad_input = self.state.is_plan && self.descriptor.has_logic() && error.kind() == ErrorKind::Refused;
            report.outcome = match (is_in_doubt, is_bad_input) {
                (true, _) => RowOutcome::Unknown,
                (false, true) => RowOutcome::Refused,
                (false, false) => RowOutcome::Failed,
            };
            report.error = Some(error);
        }
        if let Some(recorder) =
            self.recorder.as_ref().filter(|_| report.outcome != RowOutcome::Unknown && !report.halts_the_run())
        {
            recorder.end_row(row, report.error.as_ref());
        }
        RowReport { params: self.descriptor.redact(&params), writes: witness.take_writes(), ..report }
    }

    async fn attempt(
        &self,
        params: &mut Params,
        places: &[Vec<Step>],
        witness: &Arc<Witness>,
        report: &mut RowReport,
    ) -> Result<(), Error> {
        let is_plan = self.state.is_plan;
        if is_plan && self.descriptor.effect_of(params) == Effect::Read {
            report.outcome = RowOutcome::Planned;
            return Ok(());
        }
        if !self.complete(params, places, witness).await? {
            (report.outcome, report.status) = (RowOutcome::Unchanged, (!is_plan).then_some(NOT_MODIFIED));
            return Ok(());
        }
        let reply = witness
            .watching(&self.client)
            .execute(Call::new(&self.descriptor.name, escaped(&self.descriptor, params)))
            .await?;
        if !is_plan {
            (report.status, report.body) = (Some(reply.status().as_u16()), reply.json().ok());
        }
        if reply.is_in_part() {
            return Err(Error::new(ErrorKind::InPart, "only part of its work could be done, as the warnings say"));
        }
        let is_idle_task =
            self.descriptor.has_logic() && self.descriptor.effect != Effect::Read && lock(&witness.writes).is_empty();
        report.outcome = match (is_idle_task, is_plan) {
            (true, _) => RowOutcome::Unchanged,
            (false, true) => RowOutcome::Planned,
            (false, false) => RowOutcome::Applied,
        };
        Ok(())
    }

    /// Makes the body whole, and says whether it changes anything.
    async fn complete(&self, params: &mut Params, places: &[Vec<Step>], witness: &Witness) -> Result<bool, Error> {
        let Some(reader) = self.handling.reader.as_ref().filter(|_| self.descriptor.body().is_some()) else {
            return Ok(true);
        };
        let current = match self.state.object(&self.client, reader, params).await {
            Err(error) if self.may_replace && is_unreadable(&error) => return Ok(true),
            read => read.map_err(|error| unsent(&error))?,
        };
        let given = params.get("body").map(|given| with_whole_lists(given.view(), Some(current.view()), places, 1));
        let mut body = completed(&self.descriptor, &current, given.as_ref());
        let is_unchanged = is_edit(&self.descriptor)
            && differences(reader.shape(), &current, &edited(&self.descriptor, &current, &body)).is_empty();
        let mut stale = None;
        for path in [&["version"][..], &["metadata", "version"]] {
            let place = path.join(".");
            let (Some(theirs), Some(now)) = (body.view().at(&place), current.view().at(&place)) else { continue };
            let version = || (reader.address(params), theirs.text().to_owned());
            if same(Some(theirs), Some(now)) {
                lock(&self.outdated_by_us).extend((witness.recurs && !is_unchanged).then(version));
            } else if lock(&self.outdated_by_us).contains(&version()) {
                body = body.with_member(path, now.to_owned()).unwrap_or(body);
            } else {
                stale = Some(format!(
                    "the object has changed since the sheet was made: its version is {}, and the sheet says {}. \
                     Export it again, or leave out the {place} column to overwrite it",
                    now.text(),
                    theirs.text()
                ));
            }
        }
        params.set("body", body);
        *lock(&witness.known) = Some(current);
        stale.filter(|_| !is_unchanged).map_or(Ok(!is_unchanged), |stale| Err(Error::refused(stale)))
    }
}

fn unsent(error: &Error) -> Error {
    let error = error.clone();
    if error.kind() == ErrorKind::NotSignedIn { error } else { error.during("cannot read the object first") }
}

/// The params have been resolved, so an id that looks like a name must not be looked up again.
fn escaped(descriptor: &Descriptor, params: &Params) -> Params {
    let mut escaped = params.clone();
    for param in descriptor.params.iter().filter(|param| param.lookup.is_some()) {
        let text = params.get(&param.key).and_then(|value| value.view().as_str());
        if let Some(text) = text.filter(|text| text.contains(':')) {
            escaped.set(&param.key, Json::from(format!("id:{text}")));
        }
    }
    escaped
}
