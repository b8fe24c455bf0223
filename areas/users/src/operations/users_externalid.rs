// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a user external id.
#[operation(
    method = GET,
    path = "/api/v2/users/externalid/{authorityName}/{externalKey}",
    output = models::User,
    areas = ["users"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetUsersExternalidAuthorityNameExternalKey {
    #[path]
    pub authority_name: String,
    #[path]
    pub external_key: String,
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization", "lasttokenissued", "authorization.unusedRoles", "team",
            "workPlanBidRanks", "externalContactsSettings", "groups", "customAttributes", "profileSkills",
            "certifications", "locations", "skills", "languages", "languagePreference", "employerInfo",
            "biography", "dateLastLogin", "dateWelcomeSent"]
    )]
    pub expand: Option<Vec<String>>,
}

/// List a user's external id.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/externalid",
    output = Vec<models::UserExternalIdentifier>,
    areas = ["users"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetUserExternalid {
    #[path]
    pub user_id: String,
}

/// Submit a user's external id.
#[operation(
    method = POST,
    path = "/api/v2/users/{userId}/externalid",
    output = Vec<models::UserExternalIdentifier>,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["directory:user:edit"]
)]
#[derive(Clone)]
pub struct PostUserExternalid {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::UserExternalIdentifier>,
}

/// Get a user's external id.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/externalid/{authorityName}",
    output = models::UserExternalIdentifier,
    areas = ["users"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetUserExternalidAuthorityName {
    #[path]
    pub user_id: String,
    #[path]
    pub authority_name: String,
}

/// Delete a user's external id.
#[operation(
    method = DELETE,
    path = "/api/v2/users/{userId}/externalid/{authorityName}/{externalKey}",
    status = 204,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["directory:user:edit"]
)]
#[derive(Clone)]
pub struct DeleteUserExternalidAuthorityNameExternalKey {
    #[path]
    pub user_id: String,
    #[path]
    pub authority_name: String,
    #[path]
    pub external_key: String,
}
