//! Reads the record of a write in the first format as a step.

use cordboard_registry::{Json, JsonRef};
use serde::Deserialize;

use crate::plan::{Change, Edit, Intent, MemberDelta, Step};

#[derive(Debug, Deserialize)]
pub struct Record {
    write: Write,
    params: Json,
    before: Option<Json>,
    #[serde(default)]
    restore: Vec<String>,
    #[serde(default)]
    members: Vec<MemberDelta>,
    #[serde(default)]
    creates: bool,
}

#[derive(Debug, Deserialize)]
struct Write {
    operation: String,
    summary: String,
    target: String,
    changes: Vec<Change>,
    irreversible: Option<String>,
}

/// Each record is told by its own form, since a resumed run adds steps to a journal of either version.
pub fn is_record(data: JsonRef<'_>) -> bool {
    data.member("write").is_some()
}

impl From<Record> for Step {
    fn from(Record { write, params, before, restore, members, creates }: Record) -> Self {
        let intent = match before {
            _ if creates => Intent::Create { can_delete: true },
            _ if !members.is_empty() => Intent::Members(members),
            Some(before) if !restore.is_empty() => {
                Intent::Edit(Edit { before, fields: restore.clone(), restore, is_plain_read: true })
            }
            _ => Intent::Call,
        };
        let Write { operation, summary, target, changes, irreversible } = write;
        Self { operation, summary, target, changes, irreversible, intent, params, ..Self::default() }
    }
}
