// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Add a workforce business unit's opportunities in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/opportunities/bulk/add",
    output = models::BulkAddOpportunitiesResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:opportunities:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitOpportunitiesBulkAdd {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BulkAddOpportunitiesRequest>,
}

/// Publish a workforce business unit's opportunities in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/opportunities/bulk/publish",
    output = models::BulkPublishOpportunitiesResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:opportunities:publish"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitOpportunitiesBulkPublish {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BulkOpportunitiesRequest>,
}

/// Remove a workforce business unit's opportunities in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/opportunities/bulk/remove",
    output = models::BulkRemoveOpportunitiesResponse,
    areas = ["workforce-management"],
    effect = delete,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:opportunities:delete"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitOpportunitiesBulkRemove {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BulkOpportunitiesRequest>,
}

/// Update a workforce business unit's opportunity statuses in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/opportunities/bulk/statuses/update",
    output = models::BulkOpportunitiesStatusUpdateResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:opportunitiesStatuses:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitOpportunitiesBulkStatusesUpdate {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BulkOpportunitiesStatusUpdateRequest>,
}

/// Update a workforce business unit's opportunity enrollment statuses in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/opportunities/enrollments/bulk/statuses/update",
    output = models::BulkUpdateOpportunityEnrollmentsStatusResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:opportunitiesEnrollmentsStatuses:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitOpportunitiesEnrollmentsBulkStatusesUpdate {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BulkOpportunityEnrollmentsStatusUpdateRequest>,
}

/// Query a workforce business unit's opportunity enrollments.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/opportunities/enrollments/query",
    output = models::QueryOpportunityEnrollmentsResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:opportunitiesEnrollmentsQuery:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitOpportunitiesEnrollmentsQuery {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::QueryOpportunityEnrollmentsRequest>,
    #[query(values = ["opportunities"])]
    pub expand: Option<String>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Query a workforce business unit's opportunity external activities.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/opportunities/externalactivities/query",
    output = models::QueryExternalActivityOpportunitiesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:opportunitiesExternalActivitiesQuery:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitOpportunitiesExternalactivitiesQuery {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BulkOpportunitiesExternalActivitiesRequest>,
}

/// Query a workforce business unit's opportunities.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/opportunities/query",
    output = models::QueryOpportunitiesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:opportunitiesQuery:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitOpportunitiesQuery {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::QueryOpportunitiesRequest>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Get a workforce business unit's opportunity.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/opportunities/{opportunityId}",
    output = models::OpportunityResultWithAgentIds,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:opportunity:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitOpportunity {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub opportunity_id: String,
    #[query(values = ["agentIds"])]
    pub expand: Option<String>,
}

/// Update a workforce business unit's opportunity.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/opportunities/{opportunityId}",
    output = models::OpportunityResult,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:opportunity:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitOpportunity {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub opportunity_id: String,
    #[body]
    pub body: Payload<models::PatchOpportunityRequest>,
}
