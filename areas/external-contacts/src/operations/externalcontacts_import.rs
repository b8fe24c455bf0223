// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an external contact import CSV job.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/import/csv/jobs",
    output = models::CsvJobResponse,
    status = 202,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:importCsvJob:add"],
    job(
        failure = ["Failed", "Cancelled"],
        id = ["job.id"],
        item = models::ContactImportJobResponse,
        poll = "/api/v2/externalcontacts/import/jobs/{id}",
        state = ["status"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostExternalcontactsImportCsvJobs {
    #[body]
    pub body: Payload<models::CsvJobRequest>,
}

/// List external contact import CSV settings.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/import/csv/settings",
    output = models::Listing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:importCsvSettings:view"],
    paging(
        item = models::CsvSettings,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsImportCsvSettings {
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub external_settings_id: Option<String>,
}

/// Submit external contact import CSV settings.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/import/csv/settings",
    output = models::CsvSettings,
    status = 201,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:importCsvSettings:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsImportCsvSettings {
    #[body]
    pub body: Payload<models::CsvSettings>,
}

/// Delete external contact import CSV settings.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/import/csv/settings/{settingsId}",
    status = 204,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:importCsvSettings:delete"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsImportCsvSetting {
    #[path]
    pub settings_id: String,
}

/// Get external contact import CSV settings.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/import/csv/settings/{settingsId}",
    output = models::CsvSettings,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:importCsvSettings:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsImportCsvSetting {
    #[path]
    pub settings_id: String,
}

/// Replace external contact import CSV settings.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/import/csv/settings/{settingsId}",
    output = models::CsvSettings,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:importCsvSettings:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsImportCsvSetting {
    #[path]
    pub settings_id: String,
    #[body]
    pub body: Payload<models::CsvSettings>,
}

/// Create an external contact import CSV upload.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/import/csv/uploads",
    output = models::CsvUploadResponse,
    status = 201,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:importCsvUpload:add"],
    upload(headers = "uploadHeaders", url = "uploadUrl")
)]
#[derive(Clone)]
pub struct PostExternalcontactsImportCsvUploads {
    #[body]
    pub body: Payload<models::CsvUploadRequest>,
}

/// Get an external contact import CSV upload's details.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/import/csv/uploads/{uploadId}/details",
    output = models::CsvUploadDetailsResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:importCsvUpload:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsImportCsvUploadDetails {
    #[path]
    pub upload_id: String,
}

/// Get an external contact import CSV upload's preview.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/import/csv/uploads/{uploadId}/preview",
    output = models::CsvUploadPreviewResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:importCsvUpload:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsImportCsvUploadPreview {
    #[path]
    pub upload_id: String,
}

/// List external contact import jobs.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/import/jobs",
    output = models::ContactImportJobEntityListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:importJob:viewAll"],
    paging(
        cursors = ["cursors.after"],
        item = models::ContactImportJobResponse,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsImportJobs {
    #[query(values = ["division"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub after: Option<String>,
    #[query(default = "25")]
    pub page_size: Option<String>,
    #[query(default = "Ascending", values = ["Ascending", "Descending"])]
    pub sort_order: Option<String>,
    #[query(values = ["Created", "Running", "Completed", "Failed", "Cancelled"])]
    pub job_status: Option<String>,
}

/// Start an external contact import job.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/import/jobs",
    output = models::ContactImportJobResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:importJob:add"],
    job(
        failure = ["Failed", "Cancelled"],
        id = ["id"],
        item = models::ContactImportJobResponse,
        poll = "/api/v2/externalcontacts/import/jobs/{id}",
        state = ["status"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostExternalcontactsImportJobs {
    #[body]
    pub body: Payload<models::ContactImportJobRequest>,
}

/// Get an external contact import job.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/import/jobs/{jobId}",
    output = models::ContactImportJobResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:importJob:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsImportJob {
    #[path]
    pub job_id: String,
    #[query(values = ["division"])]
    pub expand: Option<Vec<String>>,
}

/// Replace an external contact import job.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/import/jobs/{jobId}",
    output = models::ContactImportJobStatusUpdateResponse,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:importJob:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsImportJob {
    #[path]
    pub job_id: String,
    #[body]
    pub body: Payload<models::ContactImportJobStatusUpdateRequest>,
}

/// List external contact import settings.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/import/settings",
    output = models::ContactImportSettingsEntityListing,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:importSettings:viewAll"],
    paging(
        cursors = ["cursors.after"],
        item = models::ContactImportSettings,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsImportSettings {
    #[query]
    pub after: Option<String>,
    #[query(default = "25")]
    pub page_size: Option<String>,
    #[query(default = "Ascending", values = ["Ascending", "Descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
}

/// Submit external contact import settings.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/import/settings",
    output = models::ContactImportSettings,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:importSettings:add"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsImportSettings {
    #[body]
    pub body: Payload<models::ContactImportSettings>,
}

/// Delete external contact import settings.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/import/settings/{settingsId}",
    status = 204,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:importSettings:delete"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsImportSetting {
    #[path]
    pub settings_id: String,
}

/// Get external contact import settings.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/import/settings/{settingsId}",
    output = models::ContactImportSettings,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:importSettings:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsImportSetting {
    #[path]
    pub settings_id: String,
}

/// Replace external contact import settings.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/import/settings/{settingsId}",
    output = models::ContactImportSettings,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:importSettings:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsImportSetting {
    #[path]
    pub settings_id: String,
    #[body]
    pub body: Payload<models::ContactImportSettings>,
}
