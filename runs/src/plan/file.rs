//! A saved plan: JSON, with a format, a version and a hash of the rest.

use cordboard_executor::Error;
use cordboard_registry::Json;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::value::Plan;

const FORMAT: &str = "cordboard-plan";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    format: String,
    version: u32,
    #[serde(default)]
    sha256: String,
    plan: Option<Json>,
}

/// Of the plan's values and not their layout, since a formatter or a checkout may change that.
fn hash(plan: &Json) -> String {
    let values = plan.decode::<serde_json::Value>().map(|value| value.to_string()).unwrap_or_default();
    hex::encode(Sha256::digest(values))
}

impl Plan {
    /// The plan as a file. It holds no secret.
    pub fn to_file(&self) -> Vec<u8> {
        let plan = Json::encode(self).ok();
        let sha256 = plan.as_ref().map(hash).unwrap_or_default();
        let saved = Json::from(Json::encode(&Saved { format: FORMAT.into(), version: VERSION, sha256, plan }).ok());
        (saved.view().pretty(0) + "\n").into_bytes()
    }

    /// Reads what [`Self::to_file`] wrote.
    pub fn from_file(text: &str) -> Result<Self, Error> {
        let saved: Saved = serde_json::from_str(text).map_err(|cause| match cause.is_data() {
            true => Error::refused("it is not a saved plan"),
            false => Error::refused(format!("it is not a saved plan, or is damaged at line {}", cause.line())),
        })?;
        if saved.format != FORMAT {
            return Err(Error::refused("it is not a saved plan"));
        }
        if saved.version != VERSION {
            let version = saved.version;
            return Err(Error::refused(format!("it has format version {version}; upgrade Cordboard to read it")));
        }
        // What a reader approves is `changes`, so an edit of only that, or only the params, must not pass.
        let plan = saved.plan.filter(|plan| hash(plan) == saved.sha256);
        let plan = plan.and_then(|plan| serde_json::from_str::<Self>(&plan.view().compact()).ok());
        plan.filter(Self::is_consistent)
            .ok_or_else(|| Error::refused("it has been changed or damaged since it was saved; make the plan again"))
    }

    pub(crate) fn is_consistent(&self) -> bool {
        let follows = |end: usize, row: &super::row::PlannedRow| {
            (row.steps.start == end && row.steps.end >= end).then_some(row.steps.end)
        };
        self.rows.iter().try_fold(0, follows) == Some(self.steps.len())
            && self.rows.len() as u64 <= self.row_count
            && self.steps.iter().enumerate().all(|(index, step)| step.needs.iter().all(|needed| *needed < index))
    }
}
