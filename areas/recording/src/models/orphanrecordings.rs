// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Endpoint {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub count: Field<i64>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub dids: Field<Vec<String>>,
    pub division: Field<Box<models::Division>>,
    pub enabled: Field<bool>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    pub properties: Field<Map<Json>>,
    #[field(required)]
    pub schema: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub site: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub state: Field<Open<enums::EndpointState>>,
    pub version: Field<i64>,
}

#[model]
pub struct OrphanRecording {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub created_time: Field<Timestamp>,
    pub file_state: Field<Open<enums::OrphanRecordingFileState>>,
    pub media_size_bytes: Field<i64>,
    pub media_subject: Field<String>,
    pub media_subtype: Field<Open<enums::OrphanRecordingMediaSubtype>>,
    pub media_type: Field<Open<enums::OrphanRecordingMediaType>>,
    pub orphan_status: Field<Open<enums::OrphanRecordingOrphanStatus>>,
    pub provider_endpoint: Field<Box<models::Endpoint>>,
    pub provider_type: Field<Open<enums::OrphanRecordingProviderType>>,
    pub recording: Field<Box<models::Recording>>,
    pub recovered_time: Field<Timestamp>,
    pub region: Field<Open<enums::OrphanRecordingRegion>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source_orphaning_id: Field<String>,
}

#[model]
pub struct OrphanRecordingListing {
    pub entities: Field<Vec<models::OrphanRecording>>,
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
}

#[model]
pub struct OrphanUpdateRequest {
    pub archive_date: Field<Timestamp>,
    pub conversation_id: Field<String>,
    pub delete_date: Field<Timestamp>,
    pub export_date: Field<Timestamp>,
    pub integration_id: Field<String>,
}
