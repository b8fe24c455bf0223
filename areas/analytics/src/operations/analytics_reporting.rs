// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List analytics reporting dashboard users.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/dashboards/users",
    output = models::DashboardUserListing,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    all_permissions = ["analytics:dashboardConfigurations:view"],
    paging(
        item = models::DashboardUser,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingDashboardsUsers {
    #[query(default = "asc")]
    pub sort_by: Option<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query(values = ["active", "inactive"])]
    pub state: Option<String>,
    #[query]
    pub deleted_only: Option<bool>,
}

/// Remove analytics reporting dashboard users in bulk.
#[operation(
    method = POST,
    path = "/api/v2/analytics/reporting/dashboards/users/bulk/remove",
    status = 204,
    areas = ["analytics"],
    effect = delete,
    resend_safe = false,
    scopes = ["analytics"],
    any_permission = ["analytics:dashboardConfigurations:deleteActive",
        "analytics:dashboardConfigurations:deleteInactive"]
)]
#[derive(Clone)]
pub struct PostAnalyticsReportingDashboardsUsersBulkRemove {
    #[body]
    pub body: Payload<Vec<String>>,
}

/// Get an analytics reporting dashboard user.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/dashboards/users/{userId}",
    output = models::DashboardUser,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    all_permissions = ["analytics:dashboardConfigurations:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingDashboardsUser {
    #[path]
    pub user_id: String,
}

/// List analytics reporting exports.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/exports",
    output = models::ReportingExportJobListing,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    all_permissions = ["analytics:dataExport:view"],
    paging(
        item = models::ReportingExportJobResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingExports {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Create an analytics reporting export.
#[operation(
    method = POST,
    path = "/api/v2/analytics/reporting/exports",
    output = models::ReportingExportJobResponse,
    areas = ["analytics"],
    scopes = ["analytics"],
    all_permissions = ["analytics:dataExport:add"]
)]
#[derive(Clone)]
pub struct PostAnalyticsReportingExports {
    #[body]
    pub body: Payload<models::ReportingExportJobRequest>,
}

/// List analytics reporting export metadata.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/exports/metadata",
    output = models::ReportingExportMetadataJobListing,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    all_permissions = ["analytics:dataExport:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingExportsMetadata {}

/// List analytics reporting metadata.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/metadata",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingMetadata {
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub locale: Option<String>,
}

/// Get analytics reporting report formats.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/reportformats",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingReportformats {}

/// List analytics reporting schedules.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/schedules",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingSchedules {
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub page_size: Option<i64>,
}

/// Create an analytics reporting schedule.
#[operation(
    method = POST,
    path = "/api/v2/analytics/reporting/schedules",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostAnalyticsReportingSchedules {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete an analytics reporting schedule.
#[operation(
    method = DELETE,
    path = "/api/v2/analytics/reporting/schedules/{scheduleId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct DeleteAnalyticsReportingSchedule {
    #[path]
    pub schedule_id: String,
}

/// Get an analytics reporting schedule.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/schedules/{scheduleId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingSchedule {
    #[path]
    pub schedule_id: String,
}

/// Replace an analytics reporting schedule.
#[operation(
    method = PUT,
    path = "/api/v2/analytics/reporting/schedules/{scheduleId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutAnalyticsReportingSchedule {
    #[path]
    pub schedule_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// List an analytics reporting schedule's history.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/schedules/{scheduleId}/history",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingScheduleHistory {
    #[path]
    pub schedule_id: String,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub page_size: Option<i64>,
}

/// Get an analytics reporting schedule's history latest.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/schedules/{scheduleId}/history/latest",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingScheduleHistoryLatest {
    #[path]
    pub schedule_id: String,
}

/// Get an analytics reporting schedule's history.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/schedules/{scheduleId}/history/{runId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingScheduleHistoryRunId {
    #[path]
    pub schedule_id: String,
    #[path]
    pub run_id: String,
}

/// Submit an analytics reporting schedule's run report.
#[operation(
    method = POST,
    path = "/api/v2/analytics/reporting/schedules/{scheduleId}/runreport",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostAnalyticsReportingScheduleRunreport {
    #[path]
    pub schedule_id: String,
}

/// Get analytics reporting settings.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/settings",
    output = models::AnalyticsReportingSettings,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"]
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingSettings {}

/// Update analytics reporting settings.
#[operation(
    method = PATCH,
    path = "/api/v2/analytics/reporting/settings",
    output = models::AnalyticsReportingSettings,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["analytics:reportingSettings:edit"]
)]
#[derive(Clone)]
pub struct PatchAnalyticsReportingSettings {
    #[body]
    pub body: Payload<models::AnalyticsReportingSettings>,
}

/// Remove analytics reporting settings dashboards in bulk.
#[operation(
    method = POST,
    path = "/api/v2/analytics/reporting/settings/dashboards/bulk/remove",
    status = 204,
    areas = ["analytics"],
    effect = delete,
    resend_safe = false,
    scopes = ["analytics"],
    all_permissions = ["analytics:dashboardConfigurations:edit"]
)]
#[derive(Clone)]
pub struct PostAnalyticsReportingSettingsDashboardsBulkRemove {
    #[body]
    pub body: Payload<models::DashboardConfigurationBulkRequest>,
}

/// Query analytics reporting settings dashboards.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/settings/dashboards/query",
    output = models::DashboardConfigurationListing,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    all_permissions = ["analytics:dashboardConfigurations:view"],
    paging(
        item = models::DashboardConfiguration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingSettingsDashboardsQuery {
    #[query(values = ["All", "Public", "Private", "Shared", "Favorites"])]
    pub dashboard_type: String,
    #[query(values = ["OwnedByMe", "OwnedByAnyone", "NotOwnedByMe"])]
    pub dashboard_access_filter: String,
    #[query]
    pub name: Option<String>,
    #[query(default = "Active", values = ["Active", "Deleted"])]
    pub dashboard_state: Option<String>,
    #[query(default = "desc")]
    pub sort_by: Option<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 9)]
    pub page_size: Option<i64>,
}

/// Query analytics reporting settings dashboards.
#[operation(
    method = POST,
    path = "/api/v2/analytics/reporting/settings/dashboards/query",
    output = models::DashboardConfigurationListing,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    all_permissions = ["analytics:dashboardConfigurations:view"],
    paging(
        item = models::DashboardConfiguration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsReportingSettingsDashboardsQuery {
    #[body]
    pub body: Payload<models::DashboardConfigurationQueryRequest>,
}

/// List an analytics reporting settings user's dashboards.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/settings/users/{userId}/dashboards",
    output = models::DashboardConfigurationListing,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    all_permissions = ["analytics:dashboardConfigurations:viewPrivate"],
    paging(
        item = models::DashboardConfiguration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingSettingsUserDashboards {
    #[path]
    pub user_id: String,
    #[query(default = "asc")]
    pub sort_by: Option<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 50)]
    pub page_size: Option<i64>,
    #[query]
    pub public_only: Option<bool>,
    #[query]
    pub favorite_only: Option<bool>,
    #[query]
    pub deleted_only: Option<bool>,
    #[query]
    pub name: Option<String>,
}

/// Get analytics reporting time periods.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/timeperiods",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingTimeperiods {}

/// Get an analytics reporting's metadata.
#[operation(
    method = GET,
    path = "/api/v2/analytics/reporting/{reportId}/metadata",
    output = Json,
    areas = ["analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAnalyticsReportingReportIdMetadata {
    #[path]
    pub report_id: String,
    #[query]
    pub locale: Option<String>,
}
