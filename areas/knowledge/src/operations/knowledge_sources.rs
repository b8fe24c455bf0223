// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List knowledge sources.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/sources",
    output = models::V3SourceExpandableListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:source:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeSources {
    #[query(values = ["lastSync", "connection"])]
    pub expand: Option<Vec<String>>,
}

/// Create a knowledge source.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/sources",
    output = models::V3SourceDetailedResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:source:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeSources {
    #[body]
    pub body: Payload<models::V3SourceCreateRequest>,
}

/// List knowledge source synchronizations.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/sources/synchronizations",
    output = models::V3SynchronizationListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:synchronization:view"],
    paging(
        item = models::V3Synchronization,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeSourcesSynchronizations {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Delete a knowledge source.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/sources/{sourceId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:source:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeSource {
    #[path]
    pub source_id: String,
}

/// Get a knowledge source.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/sources/{sourceId}",
    output = models::V3SourceExpandableResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:source:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeSource {
    #[path]
    pub source_id: String,
    #[query(values = ["lastSync", "filterDetails", "connection"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a knowledge source.
#[operation(
    method = PUT,
    path = "/api/v2/knowledge/sources/{sourceId}",
    output = models::V3SourceDetailedResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:source:edit"]
)]
#[derive(Clone)]
pub struct PutKnowledgeSource {
    #[path]
    pub source_id: String,
    #[body]
    pub body: Payload<models::V3SourceUpdateRequest>,
}

/// List a knowledge source's synchronizations.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations",
    output = models::V3SynchronizationListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:synchronization:view"],
    paging(
        item = models::V3Synchronization,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeSourceSynchronizations {
    #[path]
    pub source_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Add to a knowledge source's synchronizations.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations",
    output = models::V3Synchronization,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:synchronization:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeSourceSynchronizations {
    #[path]
    pub source_id: String,
    #[body]
    pub body: Option<Payload<models::V3StartManualSyncRequest>>,
}

/// Get a knowledge source's synchronization.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations/{synchronizationId}",
    output = models::V3Synchronization,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:synchronization:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeSourceSynchronization {
    #[path]
    pub source_id: String,
    #[path]
    pub synchronization_id: String,
}

/// Update a knowledge source's synchronization.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations/{synchronizationId}",
    output = models::V3Synchronization,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:synchronization:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeSourceSynchronization {
    #[path]
    pub source_id: String,
    #[path]
    pub synchronization_id: String,
    #[body]
    pub body: Payload<models::V3SynchronizationUpdateRequest>,
}

/// List a synchronization's deletions.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations/{synchronizationId}/deletions",
    output = models::V3SynchronizationDeletionListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:synchronizationFileDeletion:view"],
    paging(
        item = models::V3SynchronizationDeletion,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeSourceSynchronizationDeletions {
    #[path]
    pub source_id: String,
    #[path]
    pub synchronization_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Add to a synchronization's deletions.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations/{synchronizationId}/deletions",
    output = models::V3SynchronizationDeletion,
    status = 201,
    areas = ["knowledge"],
    effect = delete,
    resend_safe = false,
    scopes = ["knowledge"],
    all_permissions = ["knowledge:synchronization:deleteFile"]
)]
#[derive(Clone)]
pub struct PostKnowledgeSourceSynchronizationDeletions {
    #[path]
    pub source_id: String,
    #[path]
    pub synchronization_id: String,
    #[body]
    pub body: Payload<models::V3SynchronizationFileDeletionRequest>,
}

/// Delete a synchronization's deletion.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations/{synchronizationId}/deletions/{fileId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:synchronizationFileDeletion:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeSourceSynchronizationDeletion {
    #[path]
    pub source_id: String,
    #[path]
    pub synchronization_id: String,
    #[path]
    pub file_id: String,
}

/// Get a synchronization's deletion.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations/{synchronizationId}/deletions/{fileId}",
    output = models::V3SynchronizationDeletion,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:synchronizationFileDeletion:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeSourceSynchronizationDeletion {
    #[path]
    pub source_id: String,
    #[path]
    pub synchronization_id: String,
    #[path]
    pub file_id: String,
}

/// List a synchronization's uploads.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations/{synchronizationId}/uploads",
    output = models::V3SynchronizationUploadListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:synchronizationFileUpload:view"],
    paging(
        item = models::V3SynchronizationUpload,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeSourceSynchronizationUploads {
    #[path]
    pub source_id: String,
    #[path]
    pub synchronization_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Add to a synchronization's uploads.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations/{synchronizationId}/uploads",
    output = models::V3SynchronizationUploadUrlResponse,
    status = 201,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:synchronization:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostKnowledgeSourceSynchronizationUploads {
    #[path]
    pub source_id: String,
    #[path]
    pub synchronization_id: String,
    #[body]
    pub body: Payload<models::V3SynchronizationUploadUrlRequest>,
}

/// Delete a synchronization's upload.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations/{synchronizationId}/uploads/{fileId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:synchronizationFileUpload:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeSourceSynchronizationUpload {
    #[path]
    pub source_id: String,
    #[path]
    pub synchronization_id: String,
    #[path]
    pub file_id: String,
}

/// Get a synchronization's upload.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/sources/{sourceId}/synchronizations/{synchronizationId}/uploads/{fileId}",
    output = models::V3SynchronizationUpload,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:synchronizationFileUpload:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeSourceSynchronizationUpload {
    #[path]
    pub source_id: String,
    #[path]
    pub synchronization_id: String,
    #[path]
    pub file_id: String,
}
