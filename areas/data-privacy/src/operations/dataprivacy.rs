// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List data privacy masking rules.
#[operation(
    method = GET,
    path = "/api/v2/dataprivacy/maskingrules",
    output = models::MaskingRuleListing,
    areas = ["data-privacy"],
    scopes = ["data-privacy", "data-privacy:readonly"],
    all_permissions = ["dataprivacy:maskingrule:view"]
)]
#[derive(Clone)]
pub struct GetDataprivacyMaskingrules {}

/// Create a data privacy masking rule.
#[operation(
    method = POST,
    path = "/api/v2/dataprivacy/maskingrules",
    output = models::MaskingRule,
    areas = ["data-privacy"],
    scopes = ["data-privacy"],
    all_permissions = ["dataprivacy:maskingrule:add"]
)]
#[derive(Clone)]
pub struct PostDataprivacyMaskingrules {
    #[body]
    pub body: Payload<models::MaskingRule>,
}

/// Validate data privacy masking rules.
#[operation(
    method = POST,
    path = "/api/v2/dataprivacy/maskingrules/validate",
    output = models::MaskingRuleValidateResponse,
    areas = ["data-privacy"],
    effect = read,
    resend_safe = true,
    scopes = ["data-privacy"],
    all_permissions = ["dataprivacy:maskingrule:execute"]
)]
#[derive(Clone)]
pub struct PostDataprivacyMaskingrulesValidate {
    #[body]
    pub body: Payload<models::MaskingRuleValidateRequest>,
}

/// Delete a data privacy masking rule.
#[operation(
    method = DELETE,
    path = "/api/v2/dataprivacy/maskingrules/{ruleId}",
    status = 204,
    areas = ["data-privacy"],
    scopes = ["data-privacy"],
    all_permissions = ["dataprivacy:maskingrule:delete"]
)]
#[derive(Clone)]
pub struct DeleteDataprivacyMaskingrule {
    #[path]
    pub rule_id: String,
}

/// Get a data privacy masking rule.
#[operation(
    method = GET,
    path = "/api/v2/dataprivacy/maskingrules/{ruleId}",
    output = models::MaskingRule,
    areas = ["data-privacy"],
    scopes = ["data-privacy", "data-privacy:readonly"],
    all_permissions = ["dataprivacy:maskingrule:view"]
)]
#[derive(Clone)]
pub struct GetDataprivacyMaskingrule {
    #[path]
    pub rule_id: String,
}

/// Update a data privacy masking rule.
#[operation(
    method = PATCH,
    path = "/api/v2/dataprivacy/maskingrules/{ruleId}",
    output = models::MaskingRule,
    areas = ["data-privacy"],
    scopes = ["data-privacy"],
    all_permissions = ["dataprivacy:maskingrule:edit"]
)]
#[derive(Clone)]
pub struct PatchDataprivacyMaskingrule {
    #[path]
    pub rule_id: String,
    #[body]
    pub body: Option<Payload<models::MaskingRule>>,
}
