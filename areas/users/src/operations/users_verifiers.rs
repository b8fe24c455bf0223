// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a user's verifiers.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/verifiers",
    output = models::VerifierEntityListing,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["mfa:verifier:view"]
)]
#[derive(Clone)]
pub struct GetUserVerifiers {
    #[path]
    pub user_id: String,
}

/// Delete a user's verifier.
#[operation(
    method = DELETE,
    path = "/api/v2/users/{userId}/verifiers/{verifierId}",
    status = 204,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["mfa:verifier:delete"]
)]
#[derive(Clone)]
pub struct DeleteUserVerifier {
    #[path]
    pub user_id: String,
    #[path]
    pub verifier_id: String,
}

/// Replace a user's verifier.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/verifiers/{verifierId}",
    output = models::Verifier,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["mfa:verifier:edit"]
)]
#[derive(Clone)]
pub struct PutUserVerifier {
    #[path]
    pub user_id: String,
    #[path]
    pub verifier_id: String,
    #[body]
    pub body: Payload<models::UpdateVerifierRequest>,
}
