// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ApiUsageOrganizationQueryGranularity {
    Day = "Day",
    Week = "Week",
    Month = "Month",
}

#[model]
pub enum ApiUsageOrganizationQueryGroupBy {
    OAuthClientId = "OAuthClientId",
    OrganizationId = "OrganizationId",
    UserId = "UserId",
    TemplateUri = "TemplateUri",
    HttpMethod = "HttpMethod",
}

#[model]
pub enum ApiUsageOrganizationQueryMetrics {
    Status200 = "Status200",
    Status300 = "Status300",
    Status400 = "Status400",
    Status500 = "Status500",
    Status429 = "Status429",
    Requests = "Requests",
}

#[model]
pub enum ApiUsageSimpleSearchHttpMethods {
    Get = "GET",
    Post = "POST",
    Delete = "DELETE",
    Patch = "PATCH",
    Put = "PUT",
    Head = "HEAD",
    Connect = "CONNECT",
    Options = "OPTIONS",
    Trace = "TRACE",
}

#[model]
pub enum ApiUsageSimpleSearchMetrics {
    Date = "Date",
    ClientName = "ClientName",
    HttpMethod = "HttpMethod",
    TemplateUri = "TemplateUri",
    Status200 = "Status200",
    Status300 = "Status300",
    Status400 = "Status400",
    Status500 = "Status500",
    Status429 = "Status429",
}

#[model]
pub enum ClientPublicApiUsageHttpMethod {
    Get = "GET",
    Post = "POST",
    Put = "PUT",
    Patch = "PATCH",
    Delete = "DELETE",
    Head = "HEAD",
}

#[model]
pub enum ClientPublicApiUsageQueryRequestGranularity {
    Day = "Day",
    Week = "Week",
    Month = "Month",
}

#[model]
pub enum ClientPublicApiUsageQueryRequestGroupBy {
    OrganizationId = "OrganizationId",
    HttpMethod = "HttpMethod",
    TemplateUri = "TemplateUri",
    Platform = "Platform",
}

#[model]
pub enum ClientPublicApiUsageQueryRequestHttpMethods {
    Get = "GET",
    Post = "POST",
    Put = "PUT",
    Patch = "PATCH",
    Delete = "DELETE",
    Head = "HEAD",
}

#[model]
pub enum ClientPublicApiUsageQueryRequestMetrics {
    Requests = "Requests",
    Status200 = "Status200",
    Status300 = "Status300",
    Status400 = "Status400",
    Status429 = "Status429",
    Status500 = "Status500",
}

#[model]
pub enum ClientPublicApiUsageResultsResponseQueryStatus {
    Queued = "Queued",
    Running = "Running",
    Succeeded = "Succeeded",
    Failed = "Failed",
    Cancelled = "Cancelled",
}

#[model]
pub enum OrganizationPublicApiUsageHttpMethod {
    Get = "GET",
    Post = "POST",
    Put = "PUT",
    Patch = "PATCH",
    Delete = "DELETE",
    Head = "HEAD",
}

#[model]
pub enum OrganizationPublicApiUsageQueryRequestGranularity {
    Day = "Day",
    Week = "Week",
    Month = "Month",
}

#[model]
pub enum OrganizationPublicApiUsageQueryRequestGroupBy {
    OauthClientName = "OauthClientName",
    OauthClientId = "OauthClientId",
    UserId = "UserId",
    HttpMethod = "HttpMethod",
    TemplateUri = "TemplateUri",
    Platform = "Platform",
}

#[model]
pub enum OrganizationPublicApiUsageQueryRequestHttpMethods {
    Get = "GET",
    Post = "POST",
    Put = "PUT",
    Patch = "PATCH",
    Delete = "DELETE",
    Head = "HEAD",
}

#[model]
pub enum OrganizationPublicApiUsageQueryRequestMetrics {
    Requests = "Requests",
    Status200 = "Status200",
    Status300 = "Status300",
    Status400 = "Status400",
    Status429 = "Status429",
    Status500 = "Status500",
}

#[model]
pub enum OrganizationPublicApiUsageResultsResponseQueryStatus {
    Queued = "Queued",
    Running = "Running",
    Succeeded = "Succeeded",
    Failed = "Failed",
    Cancelled = "Cancelled",
}

#[model]
pub enum UsageQuerySortByOrder {
    Asc = "Asc",
    Desc = "Desc",
}
