//! Finds the operations whose reply is a presigned link for a file.

use serde::{Deserialize, Serialize};

use crate::api::{Operation, Spec};

/// The arguments of `upload(…)`.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Upload {
    pub url: String,
    pub headers: Option<String>,
    pub part: Option<String>,
}

pub fn upload(spec: &Spec, operation: &Operation) -> Option<Upload> {
    let reply = operation.reply().filter(|_| operation.method == "POST")?;
    let first = |fields: &[&str]| {
        fields.iter().find(|field| spec.field(reply, field).is_some()).map(|field| (*field).to_owned())
    };
    Some(Upload {
        url: first(&["url", "uploadUrl", "uploadURI", "presignedUrl", "uploadDestinationUri"])?,
        headers: Some(first(&["headers", "uploadHeaders"])?),
        part: None,
    })
}
