// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List journey views.
#[operation(
    method = GET,
    path = "/api/v2/journey/views",
    output = models::JourneyViewListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:views:view"],
    paging(
        item = models::JourneyView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetJourneyViews {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub name_or_created_by: Option<String>,
    #[query(values = ["charts"])]
    pub expand: Option<String>,
    #[query]
    pub id: Option<String>,
}

/// Create a journey view.
#[operation(
    method = POST,
    path = "/api/v2/journey/views",
    output = models::JourneyView,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:views:add"]
)]
#[derive(Clone)]
pub struct PostJourneyViews {
    #[body]
    pub body: Payload<models::JourneyView>,
}

/// Get journey view data details.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/data/details",
    output = models::DataRange,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:dataDetails:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewsDataDetails {}

/// Validate journey view encodings.
#[operation(
    method = POST,
    path = "/api/v2/journey/views/encodings/validate",
    output = models::EntityListing,
    areas = ["journey"],
    effect = read,
    resend_safe = true,
    scopes = ["journey"],
    all_permissions = ["journey:viewsEncodings:view"]
)]
#[derive(Clone)]
pub struct PostJourneyViewsEncodingsValidate {
    #[body]
    pub body: Option<Payload<Vec<models::Label>>>,
}

/// List journey view event definitions.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/eventdefinitions",
    output = models::JourneyEventDefinitionListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:eventDefinition:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewsEventdefinitions {}

/// List journey view event definition external.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/eventdefinitions/external",
    output = models::GetExternalEventsResponse,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:externalEvents:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewsEventdefinitionsExternal {}

/// Get journey view event definition external changes.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/eventdefinitions/external/changes",
    output = models::ExternalEventChangesResponse,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:externalEvents:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewsEventdefinitionsExternalChanges {}

/// Get a journey view event definition.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/eventdefinitions/{eventDefinitionId}",
    output = models::JourneyEventDefinition,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:eventDefinition:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewsEventdefinition {
    #[path]
    pub event_definition_id: String,
}

/// Replace a journey view event definition.
#[operation(
    method = PUT,
    path = "/api/v2/journey/views/eventdefinitions/{eventDefinitionId}",
    output = models::UpdateExternalEventResponse,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:externalEvents:edit"]
)]
#[derive(Clone)]
pub struct PutJourneyViewsEventdefinition {
    #[path]
    pub event_definition_id: String,
    #[body]
    pub body: Option<Payload<models::UpdateExternalEventRequest>>,
}

/// Activate a journey view event definition.
#[operation(
    method = PUT,
    path = "/api/v2/journey/views/eventdefinitions/{eventDefinitionId}/activate",
    output = models::ActivateExternalEventResponse,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:externalEvents:activate"]
)]
#[derive(Clone)]
pub struct PutJourneyViewsEventdefinitionActivate {
    #[path]
    pub event_definition_id: String,
    #[body]
    pub body: Option<Payload<models::ActivateExternalEventRequest>>,
}

/// List journey view jobs.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/jobs",
    output = models::JourneyViewJobListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:viewsJobs:view"],
    paging(
        item = models::JourneyViewJob,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetJourneyViewsJobs {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query]
    pub statuses: Option<String>,
}

/// List my journey view jobs.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/jobs/me",
    output = models::JourneyViewJobListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:viewsJobs:view"],
    paging(
        item = models::JourneyViewJob,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetJourneyViewsJobsMe {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query]
    pub statuses: Option<String>,
}

/// List journey view schedules.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/schedules",
    output = models::JourneyViewScheduleListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:viewsSchedule:view"],
    paging(
        item = models::JourneyViewSchedule,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetJourneyViewsSchedules {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Delete a journey view.
#[operation(
    method = DELETE,
    path = "/api/v2/journey/views/{viewId}",
    status = 204,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:views:delete"]
)]
#[derive(Clone)]
pub struct DeleteJourneyView {
    #[path]
    pub view_id: String,
}

/// Get a journey view.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/{viewId}",
    output = models::JourneyView,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:views:view"]
)]
#[derive(Clone)]
pub struct GetJourneyView {
    #[path]
    pub view_id: String,
}

/// Delete a journey view's schedules.
#[operation(
    method = DELETE,
    path = "/api/v2/journey/views/{viewId}/schedules",
    output = Option<models::JourneyViewSchedule>,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:viewsSchedule:delete"]
)]
#[derive(Clone)]
pub struct DeleteJourneyViewSchedules {
    #[path]
    pub view_id: String,
}

/// Get a journey view's schedules.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/{viewId}/schedules",
    output = models::JourneyViewSchedule,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:viewsSchedule:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewSchedules {
    #[path]
    pub view_id: String,
}

/// Add to a journey view's schedules.
#[operation(
    method = POST,
    path = "/api/v2/journey/views/{viewId}/schedules",
    output = models::JourneyViewSchedule,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:viewsSchedule:add"]
)]
#[derive(Clone)]
pub struct PostJourneyViewSchedules {
    #[path]
    pub view_id: String,
    #[body]
    pub body: Payload<models::JourneyViewSchedule>,
}

/// Replace a journey view's schedules.
#[operation(
    method = PUT,
    path = "/api/v2/journey/views/{viewId}/schedules",
    output = models::JourneyViewSchedule,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:viewsSchedule:edit"]
)]
#[derive(Clone)]
pub struct PutJourneyViewSchedules {
    #[path]
    pub view_id: String,
    #[body]
    pub body: Payload<models::JourneyViewSchedule>,
}

/// Add to a journey view's versions.
#[operation(
    method = POST,
    path = "/api/v2/journey/views/{viewId}/versions",
    output = models::JourneyView,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:views:edit"]
)]
#[derive(Clone)]
pub struct PostJourneyViewVersions {
    #[path]
    pub view_id: String,
    #[body]
    pub body: Payload<models::JourneyView>,
}

/// Start a job for a version.
#[operation(
    method = POST,
    path = "/api/v2/journey/views/{viewId}/versions/{journeyVersionId}/jobs",
    output = models::JourneyViewJob,
    status = 202,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:viewsJobs:add"],
    job(
        failure = ["Failed", "Cancelled"],
        id = ["id"],
        item = models::JourneyViewResult,
        poll = "/api/v2/journey/views/{viewId}/versions/{journeyVersionId}/jobs/{id}",
        results = "/api/v2/journey/views/{viewId}/versions/{journeyVersionId}/jobs/{id}/results",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostJourneyViewVersionJobs {
    #[path]
    pub view_id: String,
    #[path]
    pub journey_version_id: String,
}

/// Get a version's job latest.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/{viewId}/versions/{journeyVersionId}/jobs/latest",
    output = models::JourneyViewJob,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:viewsJobs:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewVersionJobsLatest {
    #[path]
    pub view_id: String,
    #[path]
    pub journey_version_id: String,
}

/// Get a version's job.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/{viewId}/versions/{journeyVersionId}/jobs/{jobId}",
    output = models::JourneyViewJob,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:viewsJobs:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewVersionJob {
    #[path]
    pub view_id: String,
    #[path]
    pub journey_version_id: String,
    #[path]
    pub job_id: String,
}

/// Update a version's job.
#[operation(
    method = PATCH,
    path = "/api/v2/journey/views/{viewId}/versions/{journeyVersionId}/jobs/{jobId}",
    output = models::JourneyViewJob,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:viewsJobs:edit"]
)]
#[derive(Clone)]
pub struct PatchJourneyViewVersionJob {
    #[path]
    pub view_id: String,
    #[path]
    pub journey_version_id: String,
    #[path]
    pub job_id: String,
    #[body]
    pub body: Payload<models::JourneyViewJob>,
}

/// Get a job's result chart.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/{viewId}/versions/{journeyVersionId}/jobs/{jobId}/results/charts/{chartId}",
    output = models::JourneyViewChartResult,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:viewsResults:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewVersionJobResultsChart {
    #[path]
    pub view_id: String,
    #[path]
    pub journey_version_id: String,
    #[path]
    pub job_id: String,
    #[path]
    pub chart_id: String,
}

/// Get a version's chart.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/{viewId}/versions/{journeyViewVersion}/charts/{chartId}",
    output = models::JourneyViewChart,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:views:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewVersionChart {
    #[path]
    pub view_id: String,
    #[path]
    pub journey_view_version: String,
    #[path]
    pub chart_id: String,
}

/// Get a chart's version.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/{viewId}/versions/{journeyViewVersion}/charts/{chartId}/versions/{chartVersion}",
    output = models::JourneyViewChart,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:views:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewVersionChartVersion {
    #[path]
    pub view_id: String,
    #[path]
    pub journey_view_version: String,
    #[path]
    pub chart_id: String,
    #[path]
    pub chart_version: String,
}

/// Get a job's results.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/{viewId}/versions/{journeyViewVersion}/jobs/{jobId}/results",
    output = models::JourneyViewResult,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:viewsResults:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewVersionJobResults {
    #[path]
    pub view_id: String,
    #[path]
    pub journey_view_version: String,
    #[path]
    pub job_id: String,
}

/// Get a journey view's version.
#[operation(
    method = GET,
    path = "/api/v2/journey/views/{viewId}/versions/{versionId}",
    output = models::JourneyView,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:views:view"]
)]
#[derive(Clone)]
pub struct GetJourneyViewVersion {
    #[path]
    pub view_id: String,
    #[path]
    pub version_id: String,
}

/// Replace a journey view's version.
#[operation(
    method = PUT,
    path = "/api/v2/journey/views/{viewId}/versions/{versionId}",
    output = models::JourneyView,
    areas = ["journey"],
    scopes = ["journey"],
    all_permissions = ["journey:views:edit"]
)]
#[derive(Clone)]
pub struct PutJourneyViewVersion {
    #[path]
    pub view_id: String,
    #[path]
    pub version_id: String,
    #[body]
    pub body: Payload<models::JourneyView>,
}
