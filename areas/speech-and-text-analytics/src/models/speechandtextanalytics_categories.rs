// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CategoriesEntityListing {
    pub entities: Field<Vec<models::StaCategory>>,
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
pub struct CategoryRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub criteria: Field<Box<models::Operand>>,
    pub description: Field<String>,
    #[field(required)]
    pub interaction_type: Field<Open<enums::CategoryRequestInteractionType>>,
}

#[model]
pub struct InfixOperator {
    pub operator_position: Field<Box<models::OperatorPosition>>,
    #[field(required)]
    pub operator_type: Field<Open<enums::InfixOperatorOperatorType>>,
}

#[model]
pub struct Operand {
    pub digital_words_position: Field<Box<models::OperandPosition>>,
    pub infix_operator: Field<Box<models::InfixOperator>>,
    pub inverted: Field<bool>,
    pub occurrence: Field<i64>,
    pub operands: Field<Vec<models::Operand>>,
    pub term: Field<Box<models::Term>>,
    pub topic_id: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::OperandType>>,
    pub voice_seconds_position: Field<Box<models::OperandPosition>>,
}

#[model]
pub struct OperandPosition {
    pub ending_position_direction: Field<Open<enums::OperandPositionEndingPositionDirection>>,
    pub ending_position_value: Field<i64>,
    pub starting_position_direction: Field<Open<enums::OperandPositionStartingPositionDirection>>,
    pub starting_position_value: Field<i64>,
}

#[model]
pub struct OperatorPosition {
    pub digital_words_position: Field<i64>,
    pub voice_seconds_position: Field<i64>,
}

#[model]
pub struct StaCategory {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    #[field(required)]
    pub criteria: Field<Box<models::Operand>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    #[field(required)]
    pub interaction_type: Field<Open<enums::StaCategoryInteractionType>>,
    pub modified_by: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Term {
    #[field(required)]
    pub participant_type: Field<Open<enums::TermParticipantType>>,
    #[field(required)]
    pub word: Field<String>,
}
