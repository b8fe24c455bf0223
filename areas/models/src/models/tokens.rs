// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct OrgOAuthClient {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub authorized_grant_type: Field<Open<enums::OrgOAuthClientAuthorizedGrantType>>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_to_delete: Field<Timestamp>,
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub organization: Field<Box<models::NamedEntity>>,
    #[field(unique_items)]
    pub role_divisions: Field<Vec<models::RoleDivision>>,
    pub scope: Field<Vec<String>>,
    pub state: Field<Open<enums::OrgOAuthClientState>>,
}

#[model]
pub struct TokenInfo {
    #[field(name = "OAuthClient")]
    pub o_auth_client: Field<Box<models::OrgOAuthClient>>,
    #[field(read_only)]
    pub authorized_scope: Field<Vec<String>>,
    #[field(read_only)]
    pub cloned_user: Field<Box<models::TokenInfoClonedUser>>,
    #[field(read_only)]
    pub date_token_idles: Field<Timestamp>,
    #[field(read_only)]
    pub home_organization: Field<Box<models::NamedEntity>>,
    #[field(read_only)]
    pub organization: Field<Box<models::NamedEntity>>,
}

#[model]
pub struct TokenInfoClonedUser {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub organization: Field<Box<models::Entity>>,
}
