// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct ExportScriptRequest {
    pub file_name: Field<String>,
    pub version_id: Field<String>,
}

#[model]
pub struct ExportScriptResponse {
    pub url: Field<String>,
}

#[model]
pub struct ImportScriptStatusResponse {
    pub message: Field<String>,
    pub succeeded: Field<bool>,
    #[field(format = "uri")]
    pub url: Field<String>,
}

#[model]
pub struct PublishScriptRequestData {
    #[field(required)]
    pub script_id: Field<String>,
    pub version_id: Field<String>,
}

#[model]
pub struct ScriptEntityListing {
    pub entities: Field<Vec<models::Script>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
    pub truncated_divisions: Field<bool>,
}
