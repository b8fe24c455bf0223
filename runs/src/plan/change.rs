//! What a step changes.

use std::collections::BTreeMap;

use cordboard_registry::{Difference, Json, JsonRef, Step};
use serde::{Deserialize, Serialize};

/// One field or member, before and after. A value that is absent is `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// A field's path, or a member such as `skill Billing`.
    pub field: String,
    /// What it was.
    pub before: Option<Json>,
    /// What it becomes.
    pub after: Option<Json>,
}

impl Change {
    pub(crate) fn of(Difference { path, before, after, .. }: Difference<'_>) -> Self {
        let field = match path.steps() {
            [] => "body".to_owned(),
            [Step::Key(key)] => key.clone(),
            _ => path.to_string(),
        };
        Self { field, before: before.map(JsonRef::to_owned), after: after.map(JsonRef::to_owned) }
    }
}

/// The fields that tell one member from another.
pub type MemberKey = BTreeMap<String, String>;
/// A member's other fields. A value that is not known is left out.
pub type MemberValues = BTreeMap<String, Json>;

/// One member's change. `None` is not being a member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberDelta {
    pub key: MemberKey,
    pub before: Option<MemberValues>,
    pub after: Option<MemberValues>,
    /// The calls that put a removed member back, where its own list does not say enough.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub restored_by: Vec<StoredCall>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredCall {
    pub operation: String,
    pub params: Json,
}

impl MemberDelta {
    pub fn new(key: MemberKey, before: Option<MemberValues>, after: Option<MemberValues>) -> Self {
        Self { key, before, after, restored_by: Vec::new() }
    }
}
