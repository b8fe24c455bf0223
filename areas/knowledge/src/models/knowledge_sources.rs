// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct FabricTag {
    pub name: Field<String>,
}

#[model]
pub struct V3SourceCreateRequest {
    #[field(required)]
    pub name: Field<String>,
    pub connection_id: Field<String>,
    pub filters: Field<Box<models::V3SourceFilter>>,
    pub schedule_settings: Field<Box<models::V3SourceScheduleSettings>>,
    pub trigger_type: Field<Open<enums::V3SourceCreateRequestTriggerType>>,
    pub r#type: Field<Open<enums::V3SourceCreateRequestType>>,
}

#[model]
pub struct V3SourceDetailedResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub connection_id: Field<String>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub filter_details: Field<Box<models::V3SourceFilterDetails>>,
    pub filters: Field<Box<models::V3SourceFilter>>,
    pub last_sync: Field<Box<models::V3SourceLastSynchronization>>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub schedule_settings: Field<Box<models::V3SourceScheduleSettings>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::V3SourceDetailedResponseStatus>>,
    pub trigger_type: Field<Open<enums::V3SourceDetailedResponseTriggerType>>,
    pub r#type: Field<Open<enums::V3SourceDetailedResponseType>>,
}

#[model]
pub struct V3SourceExpandableListResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub connection: Field<Box<models::ConnectionResponse>>,
    pub connection_id: Field<String>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub error: Field<Box<models::ErrorBody>>,
    pub last_sync: Field<Box<models::V3SourceLastSynchronization>>,
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::V3SourceExpandableListResponseStatus>>,
    pub trigger_type: Field<Open<enums::V3SourceExpandableListResponseTriggerType>>,
    pub r#type: Field<Open<enums::V3SourceExpandableListResponseType>>,
}

#[model]
pub struct V3SourceExpandableListing {
    pub entities: Field<Vec<models::V3SourceExpandableListResponse>>,
}

#[model]
pub struct V3SourceExpandableResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub connection: Field<Box<models::ConnectionResponse>>,
    pub connection_id: Field<String>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub error: Field<Box<models::ErrorBody>>,
    pub filter_details: Field<Box<models::V3SourceFilterDetails>>,
    pub filters: Field<Box<models::V3SourceFilter>>,
    pub last_sync: Field<Box<models::V3SourceLastSynchronization>>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub schedule_settings: Field<Box<models::V3SourceScheduleSettings>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::V3SourceExpandableResponseStatus>>,
    pub trigger_type: Field<Open<enums::V3SourceExpandableResponseTriggerType>>,
    pub r#type: Field<Open<enums::V3SourceExpandableResponseType>>,
}

#[model]
pub struct V3SourceFilter {
    #[field(required)]
    pub folders: Field<Vec<String>>,
    #[field(required)]
    pub site: Field<String>,
}

#[model]
pub struct V3SourceFilterDetails {
    pub folders: Field<Vec<models::V3SourceFolderDetails>>,
    pub site: Field<Box<models::V3SourceSiteDetails>>,
}

#[model]
pub struct V3SourceFolderDetails {
    pub id: Field<String>,
    pub name: Field<String>,
    pub full_path: Field<String>,
}

#[model]
pub struct V3SourceLastSynchronization {
    #[field(read_only)]
    pub id: Field<String>,
    pub date_end: Field<Timestamp>,
    pub date_source_interval_end: Field<Timestamp>,
    pub date_source_interval_start: Field<Timestamp>,
    pub date_start: Field<Timestamp>,
    pub error: Field<Box<models::ErrorBody>>,
    pub ingestion_status: Field<Open<enums::V3SourceLastSynchronizationIngestionStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub statistics: Field<Box<models::V3SynchronizationStatistics>>,
    pub status: Field<Open<enums::V3SourceLastSynchronizationStatus>>,
    pub trigger_type: Field<Open<enums::V3SourceLastSynchronizationTriggerType>>,
}

#[model]
pub struct V3SourceScheduleSettings {
    #[field(required)]
    pub date_start: Field<Timestamp>,
    #[field(required)]
    pub period: Field<i64>,
}

#[model]
pub struct V3SourceSiteDetails {
    pub id: Field<String>,
    pub name: Field<String>,
}

#[model]
pub struct V3SourceUpdateRequest {
    #[field(required)]
    pub name: Field<String>,
    pub schedule_settings: Field<Box<models::V3SourceScheduleSettings>>,
    #[field(required)]
    pub trigger_type: Field<Open<enums::V3SourceUpdateRequestTriggerType>>,
}

#[model]
pub struct V3StartManualSyncRequest {
    pub r#type: Field<Open<enums::V3StartManualSyncRequestType>>,
}

#[model]
pub struct V3Synchronization {
    #[field(read_only)]
    pub id: Field<String>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_end: Field<Timestamp>,
    pub date_source_interval_end: Field<Timestamp>,
    pub date_source_interval_start: Field<Timestamp>,
    pub date_start: Field<Timestamp>,
    pub error: Field<Box<models::ErrorBody>>,
    pub ingestion_status: Field<Open<enums::V3SynchronizationIngestionStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source: Field<Box<models::V3SourceRef>>,
    pub statistics: Field<Box<models::V3SynchronizationStatistics>>,
    pub status: Field<Open<enums::V3SynchronizationStatus>>,
    pub trigger_type: Field<Open<enums::V3SynchronizationTriggerType>>,
    pub r#type: Field<Open<enums::V3SynchronizationType>>,
}

#[model]
pub struct V3SynchronizationDeletion {
    pub file_id: Field<String>,
    pub file_name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub synchronization: Field<Box<models::V3SynchronizationRef>>,
}

#[model]
pub struct V3SynchronizationDeletionListing {
    pub entities: Field<Vec<models::V3SynchronizationDeletion>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct V3SynchronizationFileDeletionRequest {
    pub file_id: Field<String>,
    pub file_name: Field<String>,
}

#[model]
pub struct V3SynchronizationListing {
    pub entities: Field<Vec<models::V3Synchronization>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct V3SynchronizationRef {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub source: Field<Box<models::V3SourceRef>>,
}

#[model]
pub struct V3SynchronizationStatistics {
    pub failed_item_count: Field<i64>,
    pub synchronized_item_count: Field<i64>,
}

#[model]
pub struct V3SynchronizationUpdateRequest {
    pub status: Field<Open<enums::V3SynchronizationUpdateRequestStatus>>,
}

#[model]
pub struct V3SynchronizationUpload {
    pub file_id: Field<String>,
    pub file_name: Field<String>,
    pub metadata: Field<Box<models::V3SynchronizationUploadMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub synchronization: Field<Box<models::V3SynchronizationRef>>,
}

#[model]
pub struct V3SynchronizationUploadListing {
    pub entities: Field<Vec<models::V3SynchronizationUpload>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct V3SynchronizationUploadMetadata {
    pub origin_uri: Field<String>,
    pub tags: Field<Vec<models::FabricTag>>,
}

#[model]
pub struct V3SynchronizationUploadUrlRequest {
    pub content_length: Field<i64>,
    pub content_md5: Field<String>,
    pub content_type: Field<String>,
    #[field(required)]
    pub file_name: Field<String>,
    pub metadata: Field<Box<models::V3SynchronizationUploadMetadata>>,
}

#[model]
pub struct V3SynchronizationUploadUrlResponse {
    pub file_id: Field<String>,
    pub file_name: Field<String>,
    pub headers: Field<Map<String>>,
    pub metadata: Field<Box<models::V3SynchronizationUploadMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub synchronization: Field<Box<models::V3SynchronizationRef>>,
    pub url: Field<String>,
}
