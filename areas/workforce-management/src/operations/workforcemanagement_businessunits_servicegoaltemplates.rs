// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce business unit's service goal templates.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/servicegoaltemplates",
    output = models::ServiceGoalTemplateList,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:serviceGoalTemplate:view", "wfm:planningGroup:view", "wfm:shortTermForecast:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitServicegoaltemplates {
    #[path]
    pub business_unit_id: String,
    #[query(values = ["impactOverride"])]
    pub expand: Option<Vec<String>>,
}

/// Add to a workforce business unit's service goal templates.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/servicegoaltemplates",
    output = models::ServiceGoalTemplate,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:serviceGoalTemplate:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitServicegoaltemplates {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::CreateServiceGoalTemplate>,
}

/// Delete a workforce business unit's service goal template.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/servicegoaltemplates/{serviceGoalTemplateId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:serviceGoalTemplate:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitServicegoaltemplate {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub service_goal_template_id: String,
}

/// Get a workforce business unit's service goal template.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/servicegoaltemplates/{serviceGoalTemplateId}",
    output = models::ServiceGoalTemplate,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:serviceGoalTemplate:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitServicegoaltemplate {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub service_goal_template_id: String,
    #[query(values = ["impactOverride"])]
    pub expand: Option<Vec<String>>,
}

/// Update a workforce business unit's service goal template.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/servicegoaltemplates/{serviceGoalTemplateId}",
    output = models::ServiceGoalTemplate,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:serviceGoalTemplate:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitServicegoaltemplate {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub service_goal_template_id: String,
    #[body]
    pub body: Payload<models::UpdateServiceGoalTemplate>,
}
