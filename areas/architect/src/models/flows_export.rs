// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ArchitectExportJobStateResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub command: Field<Open<enums::ArchitectExportJobStateResponseCommand>>,
    pub download_url: Field<String>,
    pub messages: Field<Vec<models::ArchitectJobMessage>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::ArchitectExportJobStateResponseStatus>>,
}

#[model]
pub struct ArchitectFlowReference {
    pub id: Field<String>,
    pub name: Field<String>,
    pub r#type: Field<Open<enums::ArchitectFlowReferenceType>>,
    pub version: Field<String>,
}

#[model]
pub struct ArchitectJobMessage {
    pub date_time: Field<Timestamp>,
    pub text: Field<String>,
    pub r#type: Field<Open<enums::ArchitectJobMessageType>>,
}

#[model]
pub struct ExportDetails {
    pub export_type: Field<Open<enums::ExportDetailsExportType>>,
    pub file_name: Field<String>,
    #[field(required)]
    pub flow: Field<Box<models::ArchitectFlowReference>>,
}

#[model]
pub struct RegisterArchitectExportJob {
    #[field(required)]
    pub flows: Field<Vec<models::ExportDetails>>,
}

#[model]
pub struct RegisterArchitectExportJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::RegisterArchitectExportJobResponseStatus>>,
    pub total_flows: Field<i64>,
}
