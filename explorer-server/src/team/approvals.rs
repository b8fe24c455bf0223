//! Requests for approval, encrypted in the data folder, where any replica finds them.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use cordboard_executor::Error;
use cordboard_registry::Json;
use cordboard_runs::Plan;
use serde::{Deserialize, Serialize};

use super::common::Common;
use super::membership::Person;
use super::policy::{Grant, Holders};
use super::session::now;
use super::stored::{locked, write};
use crate::blocking;
use crate::respond::encoded;

pub const VERSION: u32 = 1;
/// The audit log is the lasting record.
const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 3600);
const REQUESTS: &str = "approvals";
const DETAILS: &str = "approval-details";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Waiting,
    Approved,
    Declined,
    Withdrawn,
    Expired,
    Applied,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Approval {
    pub version: u32,
    /// That of the plan, as its author holds it.
    pub id: String,
    pub author: Person,
    /// The author's, in which it runs once it is approved. A service token applies its own plans.
    pub session: Option<String>,
    pub reason: String,
    /// What in the policy asks for it.
    pub why: String,
    pub operation: String,
    pub summary: String,
    pub writes: usize,
    /// The plan's own id, which its journal keeps.
    pub plan: String,
    /// Of all that the plan would send.
    pub digest: String,
    pub approvers: Vec<Vec<Holders>>,
    /// Milliseconds since 1970, as `expires` is.
    pub asked: u64,
    pub expires: u64,
    pub status: Status,
    pub decider: Option<Person>,
    pub comment: Option<String>,
    pub run: Option<String>,
}

impl Approval {
    pub fn has_expired(&self) -> bool {
        now() >= self.expires
    }

    pub fn status_now(&self) -> Status {
        let is_open = matches!(self.status, Status::Waiting | Status::Approved);
        if is_open && self.has_expired() { Status::Expired } else { self.status }
    }

    /// Nobody approves their own.
    pub fn is_for(&self, person: &Person, grant: &Grant) -> bool {
        let satisfies = |any: &Vec<Holders>| any.iter().any(|approvers| grant.is_approver(approvers));
        person.id != self.author.id && self.approvers.iter().all(satisfies)
    }
}

/// Those of one organisation.
pub struct Approvals<'a> {
    pub common: &'a Common,
    pub org: &'a str,
}

impl Approvals<'_> {
    /// Keyed, since a plan's secrets go into it.
    pub fn digest(&self, plan: &Plan) -> Result<String, Error> {
        let content = encoded(&(plan.id(), plan.org(), plan.steps(), plan.secrets()))?;
        Ok(self.common.config.vault.name(content.text()))
    }

    fn folder(&self, part: &str) -> PathBuf {
        self.common.config.data.join(part).join(self.org)
    }

    /// An id comes from a request, and only a real one names a file.
    fn path(&self, part: &str, id: &str) -> Option<PathBuf> {
        let is_id = (1..=64).contains(&id.len()) && id.chars().all(|letter| letter.is_ascii_hexdigit());
        is_id.then(|| self.folder(part).join(id))
    }

    fn read(&self, part: &str, id: &str) -> Option<Vec<u8>> {
        self.common.config.vault.open(&format!("{part} {} {id}", self.org), fs::read(self.path(part, id)?).ok()?)
    }

    fn write(&self, part: &str, id: &str, json: &Json) -> Result<(), Error> {
        let sealed = self.common.config.vault.seal(&format!("{part} {} {id}", self.org), &[json.text().as_bytes()])?;
        write(&self.path(part, id).ok_or_else(|| Error::refused("that is not a plan's id"))?, &sealed)
    }

    pub fn get(&self, id: &str) -> Option<Approval> {
        serde_json::from_slice(&self.read(REQUESTS, id)?).ok().filter(|own: &Approval| own.version == VERSION)
    }

    /// What the approver is shown. It is apart, so that listing stays quick.
    pub fn details(&self, id: &str) -> Option<Json> {
        serde_json::from_slice(&blocking::in_place(|| self.read(DETAILS, id))?).ok()
    }

    pub fn put_details(&self, id: &str, details: &Json) -> Result<(), Error> {
        self.write(DETAILS, id, details)
    }

    /// Newest first.
    pub fn all(&self) -> Vec<Approval> {
        let entries = fs::read_dir(self.folder(REQUESTS)).into_iter().flatten().flatten();
        let read = |entry: fs::DirEntry| self.get(entry.file_name().to_str()?);
        let mut all = blocking::in_place(|| Vec::from_iter(entries.filter_map(read)));
        all.sort_by_key(|own| std::cmp::Reverse(own.asked));
        all
    }

    /// Under a lock, so that of two who decide at once only one does.
    pub fn change<E: From<Error>>(
        &self,
        id: &str,
        change: impl FnOnce(Option<Approval>) -> Result<Approval, E>,
    ) -> Result<Approval, E> {
        let _turn = locked(&self.folder(REQUESTS))?;
        let approval = change(self.get(id))?;
        self.write(REQUESTS, id, &encoded(&approval)?)?;
        Ok(approval)
    }

    pub fn sweep(&self) {
        let entries = [REQUESTS, DETAILS].into_iter().flat_map(|part| fs::read_dir(self.folder(part))).flatten();
        for entry in entries.flatten() {
            let age = entry.metadata().and_then(|file| file.modified()).ok().and_then(|at| at.elapsed().ok());
            if age.is_some_and(|age| age > KEPT_FOR) {
                // Another replica may have been first.
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
