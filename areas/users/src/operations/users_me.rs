// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Get my user.
#[operation(
    method = GET,
    path = "/api/v2/users/me",
    output = models::UserMe,
    areas = ["users"],
    scopes = ["user-basic-info"]
)]
#[derive(Clone)]
pub struct GetUsersMe {
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization", "lasttokenissued", "authorization.unusedRoles", "team",
            "workPlanBidRanks", "externalContactsSettings", "groups", "customAttributes", "profileSkills",
            "certifications", "locations", "skills", "languages", "languagePreference", "employerInfo",
            "biography", "dateLastLogin", "dateWelcomeSent", "date", "geolocationsettings", "organization",
            "presencedefinitions", "divisionedpresencedefinitions", "locationdefinitions", "orgauthorization",
            "orgproducts", "favorites", "superiors", "directreports", "adjacents", "routingskills",
            "routinglanguages", "fieldconfigs", "token", "trustors", "logCapture", "autoanswersettings"]
    )]
    pub expand: Option<Vec<String>>,
    #[query(values = ["MicrosoftTeams", "ZoomPhone", "EightByEight"])]
    pub integration_presence_source: Option<String>,
    #[query]
    pub user_custom_attribute_schema_ids: Option<Vec<String>>,
}

/// Submit my password.
#[operation(method = POST, path = "/api/v2/users/me/password", status = 204, areas = ["users"], scopes = ["users"])]
#[derive(Clone)]
pub struct PostUsersMePassword {
    #[body]
    pub body: Payload<models::ChangeMyPasswordRequest>,
}

/// Get my verifiers.
#[operation(method = GET, path = "/api/v2/users/me/verifiers", output = Json, areas = ["users"], lifecycle = preview)]
#[derive(Clone)]
pub struct GetUsersMeVerifiers {}

/// Submit my verifier TOTP.
#[operation(
    method = POST,
    path = "/api/v2/users/me/verifiers/totp",
    output = Json,
    areas = ["users"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostUsersMeVerifiersTotp {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Submit a verifier TOTP.
#[operation(
    method = POST,
    path = "/api/v2/users/me/verifiers/totp/{verifierId}",
    output = Json,
    areas = ["users"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostUsersMeVerifiersTotpVerifierId {
    #[path]
    pub verifier_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Register my verifier web authn.
#[operation(
    method = POST,
    path = "/api/v2/users/me/verifiers/webauthn/register",
    output = Json,
    areas = ["users"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostUsersMeVerifiersWebauthnRegister {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Create a verifier web authn register option.
#[operation(
    method = POST,
    path = "/api/v2/users/me/verifiers/webauthn/register/options",
    output = Json,
    areas = ["users"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostUsersMeVerifiersWebauthnRegisterOptions {}

/// Delete a verifier.
#[operation(
    method = DELETE,
    path = "/api/v2/users/me/verifiers/{verifierId}",
    output = Json,
    areas = ["users"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteUsersMeVerifier {
    #[path]
    pub verifier_id: String,
}

/// Replace a verifier.
#[operation(
    method = PUT,
    path = "/api/v2/users/me/verifiers/{verifierId}",
    output = Json,
    areas = ["users"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PutUsersMeVerifier {
    #[path]
    pub verifier_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
