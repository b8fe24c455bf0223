// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ApiUsageOrganizationQuery {
    pub granularity: Field<Open<enums::ApiUsageOrganizationQueryGranularity>>,
    pub group_by: Field<Vec<Open<enums::ApiUsageOrganizationQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub metrics: Field<Vec<Open<enums::ApiUsageOrganizationQueryMetrics>>>,
}

#[model]
pub struct ApiUsageSimpleSearch {
    pub http_methods: Field<Vec<Open<enums::ApiUsageSimpleSearchHttpMethods>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub metrics: Field<Vec<Open<enums::ApiUsageSimpleSearchMetrics>>>,
    pub oauth_client_names: Field<Vec<String>>,
    pub template_uris: Field<Vec<String>>,
}

#[model]
pub struct ClientPublicApiUsage {
    #[field(format = "date")]
    pub date: Field<String>,
    pub http_method: Field<Open<enums::ClientPublicApiUsageHttpMethod>>,
    pub organization_id: Field<String>,
    pub platform: Field<String>,
    pub request_count: Field<i64>,
    pub status200: Field<i64>,
    pub status300: Field<i64>,
    pub status400: Field<i64>,
    pub status429: Field<i64>,
    pub status500: Field<i64>,
    pub template_uri: Field<String>,
}

#[model]
pub struct ClientPublicApiUsageQueryRequest {
    pub granularity: Field<Open<enums::ClientPublicApiUsageQueryRequestGranularity>>,
    pub group_by: Field<Vec<Open<enums::ClientPublicApiUsageQueryRequestGroupBy>>>,
    pub http_methods: Field<Vec<Open<enums::ClientPublicApiUsageQueryRequestHttpMethods>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub metrics: Field<Vec<Open<enums::ClientPublicApiUsageQueryRequestMetrics>>>,
    pub organization_ids: Field<Vec<String>>,
    pub platforms: Field<Vec<String>>,
    pub sort_by: Field<Vec<models::UsageQuerySortBy>>,
    pub template_uris: Field<Vec<String>>,
}

#[model]
pub struct ClientPublicApiUsageResultsResponse {
    pub name: Field<String>,
    pub entities: Field<Vec<models::ClientPublicApiUsage>>,
    pub error_body: Field<Box<models::ErrorBody>>,
    pub next_uri: Field<String>,
    #[field(required)]
    pub query_status: Field<Open<enums::ClientPublicApiUsageResultsResponseQueryStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ClientUsageQueryResponse {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub results_uri: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OrganizationPublicApiUsage {
    #[field(format = "date")]
    pub date: Field<String>,
    pub http_method: Field<Open<enums::OrganizationPublicApiUsageHttpMethod>>,
    pub oauth_client: Field<Box<models::DomainEntityRef>>,
    pub platform: Field<String>,
    pub request_count: Field<i64>,
    pub status200: Field<i64>,
    pub status300: Field<i64>,
    pub status400: Field<i64>,
    pub status429: Field<i64>,
    pub status500: Field<i64>,
    pub template_uri: Field<String>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct OrganizationPublicApiUsageQueryRequest {
    pub granularity: Field<Open<enums::OrganizationPublicApiUsageQueryRequestGranularity>>,
    pub group_by: Field<Vec<Open<enums::OrganizationPublicApiUsageQueryRequestGroupBy>>>,
    pub http_methods: Field<Vec<Open<enums::OrganizationPublicApiUsageQueryRequestHttpMethods>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub metrics: Field<Vec<Open<enums::OrganizationPublicApiUsageQueryRequestMetrics>>>,
    pub oauth_client_ids: Field<Vec<String>>,
    pub platforms: Field<Vec<String>>,
    pub sort_by: Field<Vec<models::UsageQuerySortBy>>,
    pub template_uris: Field<Vec<String>>,
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct OrganizationPublicApiUsageResultsResponse {
    pub name: Field<String>,
    pub entities: Field<Vec<models::OrganizationPublicApiUsage>>,
    pub error_body: Field<Box<models::ErrorBody>>,
    pub next_uri: Field<String>,
    #[field(required)]
    pub query_status: Field<Open<enums::OrganizationPublicApiUsageResultsResponseQueryStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OrganizationUsageQueryResponse {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub results_uri: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UsageQuerySortBy {
    pub field_name: Field<String>,
    pub order: Field<Open<enums::UsageQuerySortByOrder>>,
}
