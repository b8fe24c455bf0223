// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ApiUsageClientQuery {
    pub granularity: Field<Open<enums::ApiUsageClientQueryGranularity>>,
    pub group_by: Field<Vec<Open<enums::ApiUsageClientQueryGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub metrics: Field<Vec<Open<enums::ApiUsageClientQueryMetrics>>>,
}

#[model]
pub struct OAuthAuthorization {
    pub client: Field<Box<models::OAuthClient>>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    pub pending: Field<bool>,
    pub resource_owner: Field<Box<models::DomainEntityRef>>,
    pub roles: Field<Vec<String>>,
    pub scope: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::OAuthAuthorizationState>>,
}

#[model]
pub struct OAuthAuthorizationListing {
    pub entities: Field<Vec<models::OAuthAuthorization>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct OAuthClient {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub access_token_validity_seconds: Field<i64>,
    #[field(required)]
    pub authorized_grant_type: Field<Open<enums::OAuthClientAuthorizedGrantType>>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_to_delete: Field<Timestamp>,
    pub description: Field<String>,
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    #[field(format = "uri")]
    pub registered_redirect_uri: Field<Vec<String>>,
    #[field(unique_items)]
    pub role_divisions: Field<Vec<models::RoleDivision>>,
    #[field(unique_items)]
    pub role_ids: Field<Vec<String>>,
    pub scope: Field<Vec<String>>,
    pub secret: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::OAuthClientState>>,
}

#[model]
pub struct OAuthClientEntityListing {
    pub entities: Field<Vec<models::OAuthClient>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct OAuthClientRequest {
    #[field(required)]
    pub name: Field<String>,
    pub access_token_validity_seconds: Field<i64>,
    #[field(required)]
    pub authorized_grant_type: Field<Open<enums::OAuthClientRequestAuthorizedGrantType>>,
    pub date_to_delete: Field<Timestamp>,
    pub description: Field<String>,
    #[field(format = "uri")]
    pub registered_redirect_uri: Field<Vec<String>>,
    #[field(unique_items)]
    pub role_divisions: Field<Vec<models::RoleDivision>>,
    #[field(unique_items)]
    pub role_ids: Field<Vec<String>>,
    pub scope: Field<Vec<String>>,
    pub state: Field<Open<enums::OAuthClientRequestState>>,
}

#[model]
pub struct OAuthScope {
    #[field(read_only)]
    pub id: Field<String>,
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OAuthScopeListing {
    pub entities: Field<Vec<models::OAuthScope>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}
