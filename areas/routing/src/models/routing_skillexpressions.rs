// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct SkillExpression {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub expression: Field<String>,
    pub queue_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SkillExpressionData {
    #[field(required, min_length = 0, max_length = 4096)]
    pub expression: Field<String>,
}

#[model]
pub struct SkillExpressionEntityListing {
    pub entities: Field<Vec<models::SkillExpression>>,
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
pub struct SkillExpressionValidationError {
    pub code: Field<String>,
    pub message: Field<String>,
    pub position: Field<i64>,
}

#[model]
pub struct SkillExpressionValidationResult {
    pub errors: Field<Vec<models::SkillExpressionValidationError>>,
    pub expression: Field<String>,
    pub hint: Field<String>,
    pub skills: Field<Vec<models::SkillReference>>,
    pub valid: Field<bool>,
}

#[model]
pub struct SkillReference {
    pub id: Field<String>,
    pub name: Field<String>,
    pub is_language_skill: Field<bool>,
}
