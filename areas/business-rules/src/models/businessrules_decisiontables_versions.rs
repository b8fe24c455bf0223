// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BulkAddDecisionTableRowsRequest {
    #[field(required, min_items = 1, max_items = 15)]
    pub rows: Field<Vec<models::CreateDecisionTableRowRequest>>,
}

#[model]
pub struct BulkAddDecisionTableRowsResponse {
    #[field(required)]
    pub rows: Field<Vec<models::DecisionTableRow>>,
    #[field(required)]
    pub total_created: Field<i64>,
}

#[model]
pub struct BulkDeleteDecisionTableRowsRequest {
    #[field(required, min_items = 1, max_items = 49, unique_items)]
    pub row_ids: Field<Vec<String>>,
}

#[model]
pub struct BulkUpdateDecisionTableRowsRequest {
    #[field(required, min_items = 1, max_items = 15)]
    pub rows: Field<Vec<models::Row>>,
}

#[model]
pub struct BulkUpdateDecisionTableRowsResponse {
    #[field(required)]
    pub rows: Field<Vec<models::DecisionTableRow>>,
    #[field(required)]
    pub total_updated: Field<i64>,
}

#[model]
pub struct CopyDecisionTableRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
}

#[model]
pub struct CreateDecisionTableRowRequest {
    #[field(required)]
    pub inputs: Field<Map<models::DecisionTableRowParameterValue>>,
    #[field(required)]
    pub outputs: Field<Map<models::DecisionTableRowParameterValue>>,
    pub row_index: Field<i64>,
}

#[model]
pub struct CreateDecisionTableVersionRequest {
    #[field(minimum = 1)]
    pub source_version: Field<i64>,
}

#[model]
pub struct DecisionTableRow {
    #[field(read_only)]
    pub id: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub inputs: Field<Map<models::DecisionTableRowParameterValue>>,
    pub outputs: Field<Map<models::DecisionTableRowParameterValue>>,
    pub row_index: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub table: Field<Box<models::DecisionTableVersionEntity>>,
}

#[model]
pub struct DecisionTableRowListing {
    pub entities: Field<Vec<models::DecisionTableRow>>,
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
pub struct DecisionTableRowParameterValue {
    pub literal: Field<Box<models::Literal>>,
}

#[model]
pub struct DecisionTableVersionListing {
    pub entities: Field<Vec<models::DecisionTableVersion>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct Literal {
    pub boolean: Field<bool>,
    #[field(format = "date")]
    pub date: Field<String>,
    pub datetime: Field<Timestamp>,
    pub integer: Field<i64>,
    pub number: Field<Decimal>,
    pub special: Field<Open<enums::LiteralSpecial>>,
    pub string: Field<String>,
    pub strings: Field<Vec<String>>,
}

#[model]
pub struct PutDecisionTableRowRequest {
    pub inputs: Field<Map<models::DecisionTableRowParameterValue>>,
    pub outputs: Field<Map<models::DecisionTableRowParameterValue>>,
}

#[model]
pub struct Row {
    #[field(required)]
    pub inputs: Field<Map<models::DecisionTableRowParameterValue>>,
    #[field(required)]
    pub outputs: Field<Map<models::DecisionTableRowParameterValue>>,
    #[field(required, pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub row_id: Field<String>,
}

#[model]
pub struct RowSearchFilter {
    #[field(required, min_items = 1, max_items = 5)]
    pub predicates: Field<Vec<models::RowSearchPredicate>>,
}

#[model]
pub struct RowSearchPredicate {
    #[field(required)]
    pub column_id: Field<String>,
    #[field(required)]
    pub operator: Field<Open<enums::RowSearchPredicateOperator>>,
    pub special: Field<Open<enums::RowSearchPredicateSpecial>>,
    #[field(min_length = 1, max_length = 200)]
    pub value: Field<String>,
}

#[model]
pub struct SearchDecisionTableRowsRequest {
    #[field(required)]
    pub filter: Field<Box<models::RowSearchFilter>>,
}

#[model]
pub struct UpdateDecisionTableVersionRequest {
    pub row_index_update: Field<Box<models::UpdateRowIndexRequest>>,
}

#[model]
pub struct UpdateRowIndexRequest {
    #[field(required)]
    pub row_id: Field<String>,
    #[field(required)]
    pub row_index: Field<i64>,
}
