// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, model};

use crate::models;

#[model]
pub struct OAuthAppleAuthorizationResponse {
    pub error: Field<Box<models::OAuthAppleAuthorizationResponseError>>,
    #[field(required)]
    pub redirect_url: Field<String>,
}

#[model]
pub struct OAuthAppleAuthorizationResponseError {
    #[field(required)]
    pub code: Field<String>,
    pub details: Field<Json>,
    #[field(required)]
    pub message: Field<String>,
}
