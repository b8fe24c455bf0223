// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit employee performance external metric data.
#[operation(
    method = POST,
    path = "/api/v2/employeeperformance/externalmetrics/data",
    output = models::ExternalMetricDataWriteResponse,
    areas = ["gamification"],
    scopes = ["employee-performance"],
    any_permission = ["employeePerformance:externalMetricData:add"]
)]
#[derive(Clone)]
pub struct PostEmployeeperformanceExternalmetricsData {
    #[body]
    pub body: Option<Payload<models::ExternalMetricDataWriteRequest>>,
}

/// List employee performance external metric definitions.
#[operation(
    method = GET,
    path = "/api/v2/employeeperformance/externalmetrics/definitions",
    output = models::ExternalMetricDefinitionListing,
    areas = ["gamification"],
    scopes = ["employee-performance", "employee-performance:readonly"],
    any_permission = ["employeePerformance:externalMetricDefinition:view"],
    paging(
        item = models::ExternalMetricDefinition,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetEmployeeperformanceExternalmetricsDefinitions {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Create an employee performance external metric definition.
#[operation(
    method = POST,
    path = "/api/v2/employeeperformance/externalmetrics/definitions",
    output = models::ExternalMetricDefinition,
    areas = ["gamification"],
    scopes = ["employee-performance"],
    any_permission = ["employeePerformance:externalMetricDefinition:add"]
)]
#[derive(Clone)]
pub struct PostEmployeeperformanceExternalmetricsDefinitions {
    #[body]
    pub body: Option<Payload<models::ExternalMetricDefinitionCreateRequest>>,
}

/// Delete an employee performance external metric definition.
#[operation(
    method = DELETE,
    path = "/api/v2/employeeperformance/externalmetrics/definitions/{metricId}",
    status = 204,
    areas = ["gamification"],
    scopes = ["employee-performance"],
    any_permission = ["employeePerformance:externalMetricDefinition:delete"]
)]
#[derive(Clone)]
pub struct DeleteEmployeeperformanceExternalmetricsDefinition {
    #[path]
    pub metric_id: String,
}

/// Get an employee performance external metric definition.
#[operation(
    method = GET,
    path = "/api/v2/employeeperformance/externalmetrics/definitions/{metricId}",
    output = models::ExternalMetricDefinition,
    areas = ["gamification"],
    scopes = ["employee-performance", "employee-performance:readonly"],
    any_permission = ["employeePerformance:externalMetricDefinition:view"]
)]
#[derive(Clone)]
pub struct GetEmployeeperformanceExternalmetricsDefinition {
    #[path]
    pub metric_id: String,
}

/// Update an employee performance external metric definition.
#[operation(
    method = PATCH,
    path = "/api/v2/employeeperformance/externalmetrics/definitions/{metricId}",
    output = models::ExternalMetricDefinition,
    areas = ["gamification"],
    scopes = ["employee-performance"],
    any_permission = ["employeePerformance:externalMetricDefinition:edit"]
)]
#[derive(Clone)]
pub struct PatchEmployeeperformanceExternalmetricsDefinition {
    #[path]
    pub metric_id: String,
    #[body]
    pub body: Payload<models::ExternalMetricDefinitionUpdateRequest>,
}
