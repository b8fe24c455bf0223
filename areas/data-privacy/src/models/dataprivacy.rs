// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct MaskingRule {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub definition: Field<String>,
    pub description: Field<String>,
    pub direction: Field<Open<enums::MaskingRuleDirection>>,
    #[field(required)]
    pub enabled: Field<bool>,
    pub integrations: Field<Vec<String>>,
    #[field(required)]
    pub substitute_character: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::MaskingRuleType>>,
}

#[model]
pub struct MaskingRuleListing {
    pub entities: Field<Vec<models::MaskingRule>>,
}

#[model]
pub struct MaskingRuleValidateRequest {
    #[field(required)]
    pub definition: Field<String>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct MaskingRuleValidateResponse {
    #[field(read_only)]
    pub masked_text: Field<String>,
    #[field(read_only)]
    pub valid: Field<bool>,
    #[field(read_only)]
    pub validation_message: Field<String>,
}
