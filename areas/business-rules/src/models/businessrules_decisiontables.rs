// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BusinessRulesParentSchemaRef {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct Contractual {
    pub contractual: Field<Box<models::Contractual>>,
    #[field(required)]
    pub schema_property_key: Field<String>,
}

#[model]
pub struct CreateDecisionTableColumnsRequest {
    #[field(required, min_items = 1, max_items = 2147483647)]
    pub inputs: Field<Vec<models::DecisionTableInputColumnRequest>>,
    #[field(required, min_items = 1, max_items = 2147483647)]
    pub outputs: Field<Vec<models::DecisionTableOutputColumnRequest>>,
}

#[model]
pub struct CreateDecisionTableRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub columns: Field<Box<models::CreateDecisionTableColumnsRequest>>,
    pub description: Field<String>,
    #[field(required)]
    pub division_id: Field<String>,
    #[field(required)]
    pub schema_id: Field<String>,
}

#[model]
pub struct DecisionTable {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub columns: Field<Box<models::DecisionTableColumns>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub date_published: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub latest: Field<Box<models::DecisionTableVersionEntity>>,
    #[field(read_only)]
    pub latest_version_status: Field<Open<enums::DecisionTableLatestVersionStatus>>,
    #[field(read_only)]
    pub published: Field<Box<models::DecisionTableVersionEntity>>,
    pub published_contract: Field<Box<models::DecisionTableContract>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DecisionTableColumnDefaultRowValue {
    pub special: Field<Open<enums::DecisionTableColumnDefaultRowValueSpecial>>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct DecisionTableColumns {
    pub inputs: Field<Vec<models::DecisionTableInputColumn>>,
    pub outputs: Field<Vec<models::DecisionTableOutputColumn>>,
}

#[model]
pub struct DecisionTableContract {
    pub execution_input_schema: Field<Box<models::JsonSchemaDocument>>,
    pub execution_output_schema: Field<Box<models::JsonSchemaDocument>>,
    pub parent_schema: Field<Box<models::BusinessRulesParentSchemaRef>>,
    pub row_authoring_schema: Field<Box<models::JsonSchemaDocument>>,
}

#[model]
pub struct DecisionTableInputColumn {
    #[field(read_only)]
    pub id: Field<String>,
    pub defaults_to: Field<Box<models::DecisionTableColumnDefaultRowValue>>,
    #[field(required)]
    pub expression: Field<Box<models::DecisionTableInputColumnExpression>>,
}

#[model]
pub struct DecisionTableInputColumnExpression {
    #[field(required)]
    pub comparator: Field<Open<enums::DecisionTableInputColumnExpressionComparator>>,
    #[field(required)]
    pub contractual: Field<Box<models::Contractual>>,
}

#[model]
pub struct DecisionTableInputColumnRequest {
    pub defaults_to: Field<Box<models::DecisionTableColumnDefaultRowValue>>,
    #[field(required)]
    pub expression: Field<Box<models::DecisionTableInputColumnExpression>>,
}

#[model]
pub struct DecisionTableListing {
    pub entities: Field<Vec<models::DecisionTable>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct DecisionTableOutputColumn {
    #[field(read_only)]
    pub id: Field<String>,
    pub defaults_to: Field<Box<models::DecisionTableColumnDefaultRowValue>>,
    #[field(required)]
    pub value: Field<Box<models::OutputValue>>,
}

#[model]
pub struct DecisionTableOutputColumnRequest {
    pub defaults_to: Field<Box<models::DecisionTableColumnDefaultRowValue>>,
    #[field(required)]
    pub value: Field<Box<models::OutputValue>>,
}

#[model]
pub struct DecisionTableVersion {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub columns: Field<Box<models::DecisionTableColumns>>,
    pub contract: Field<Box<models::DecisionTableContract>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub date_published: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub row_count: Field<i64>,
    pub rows_uri: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::DecisionTableVersionStatus>>,
    pub version: Field<i64>,
}

#[model]
pub struct DecisionTableVersionEntity {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct OutputValue {
    pub properties: Field<Vec<models::OutputValue>>,
    #[field(required)]
    pub schema_property_key: Field<String>,
}

#[model]
pub struct UpdateDecisionTableColumnsRequest {
    #[field(min_items = 1, max_items = 2147483647)]
    pub inputs: Field<Vec<models::DecisionTableInputColumnRequest>>,
    #[field(min_items = 1, max_items = 2147483647)]
    pub outputs: Field<Vec<models::DecisionTableOutputColumnRequest>>,
}

#[model]
pub struct UpdateDecisionTableRequest {
    pub name: Field<String>,
    pub columns: Field<Box<models::UpdateDecisionTableColumnsRequest>>,
    pub description: Field<String>,
}
