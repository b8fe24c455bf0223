// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ExternalMetricDataItem {
    pub count: Field<i64>,
    #[field(required, format = "date")]
    pub date_occurred: Field<String>,
    #[field(required)]
    pub metric_id: Field<String>,
    pub r#type: Field<Open<enums::ExternalMetricDataItemType>>,
    pub user_email: Field<String>,
    pub user_id: Field<String>,
    #[field(required)]
    pub value: Field<Decimal>,
}

#[model]
pub struct ExternalMetricDataProcessedItem {
    pub count: Field<i64>,
    #[field(required, format = "date")]
    pub date_occurred: Field<String>,
    #[field(required)]
    pub metric_id: Field<String>,
    pub total_count: Field<i64>,
    pub total_value: Field<Decimal>,
    pub r#type: Field<Open<enums::ExternalMetricDataProcessedItemType>>,
    pub user_email: Field<String>,
    pub user_id: Field<String>,
    #[field(required)]
    pub value: Field<Decimal>,
}

#[model]
pub struct ExternalMetricDataUnprocessedItem {
    pub code: Field<String>,
    pub count: Field<i64>,
    #[field(required, format = "date")]
    pub date_occurred: Field<String>,
    pub message: Field<String>,
    #[field(required)]
    pub metric_id: Field<String>,
    pub r#type: Field<Open<enums::ExternalMetricDataUnprocessedItemType>>,
    pub user_email: Field<String>,
    pub user_id: Field<String>,
    #[field(required)]
    pub value: Field<Decimal>,
}

#[model]
pub struct ExternalMetricDataWriteRequest {
    #[field(required)]
    pub items: Field<Vec<models::ExternalMetricDataItem>>,
}

#[model]
pub struct ExternalMetricDataWriteResponse {
    pub processed_entities: Field<Vec<models::ExternalMetricDataProcessedItem>>,
    pub unprocessed_entities: Field<Vec<models::ExternalMetricDataUnprocessedItem>>,
}

#[model]
pub struct ExternalMetricDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_last_refreshed: Field<Timestamp>,
    pub default_objective_type: Field<Open<enums::ExternalMetricDefinitionDefaultObjectiveType>>,
    pub enabled: Field<bool>,
    #[field(read_only)]
    pub in_use: Field<bool>,
    pub precision: Field<i64>,
    pub retention_months: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub unit: Field<Open<enums::ExternalMetricDefinitionUnit>>,
    pub unit_definition: Field<String>,
}

#[model]
pub struct ExternalMetricDefinitionCreateRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub default_objective_type: Field<Open<enums::ExternalMetricDefinitionCreateRequestDefaultObjectiveType>>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required, minimum = 0, maximum = 5)]
    pub precision: Field<i64>,
    #[field(required)]
    pub unit: Field<Open<enums::ExternalMetricDefinitionCreateRequestUnit>>,
    pub unit_definition: Field<String>,
}

#[model]
pub struct ExternalMetricDefinitionListing {
    pub entities: Field<Vec<models::ExternalMetricDefinition>>,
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
pub struct ExternalMetricDefinitionUpdateRequest {
    pub name: Field<String>,
    pub default_objective_type: Field<Open<enums::ExternalMetricDefinitionUpdateRequestDefaultObjectiveType>>,
    pub enabled: Field<bool>,
    #[field(minimum = 0, maximum = 5)]
    pub precision: Field<i64>,
}
