// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CriteriaCategoryInfo {
    pub category_id: Field<String>,
    pub display_order: Field<i64>,
}

#[model]
pub struct CriteriaGroup {
    pub and: Field<Vec<models::CriteriaItem>>,
    pub criteria: Field<Box<models::CriteriaItem>>,
    pub not: Field<Vec<models::CriteriaItem>>,
    pub or: Field<Vec<models::CriteriaItem>>,
}

#[model]
pub struct CriteriaItem {
    pub key: Field<Open<enums::CriteriaItemKey>>,
    pub operator: Field<Open<enums::CriteriaItemOperator>>,
    pub value: Field<String>,
}

#[model]
pub struct CriteriaQuery {
    #[field(required)]
    pub query: Field<Vec<models::CriteriaGroup>>,
}

#[model]
pub struct ExecutionDataEntity {
    pub id: Field<String>,
    pub download_uri: Field<String>,
    pub failed: Field<bool>,
    pub status_code: Field<String>,
}

#[model]
pub struct ExecutionDataFlowSettingsResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_modified: Field<Timestamp>,
    pub enabled: Field<bool>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub modified_by_client: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ExecutionDataRequest {
    #[field(required)]
    pub ids: Field<Vec<String>>,
}

#[model]
pub struct FlowCharacteristics {
    pub communications: Field<bool>,
    pub event_error: Field<bool>,
    pub event_other: Field<bool>,
    pub event_warning: Field<bool>,
    pub execution_input_outputs: Field<bool>,
    pub execution_items: Field<bool>,
    pub names: Field<bool>,
    pub variables: Field<bool>,
}

#[model]
pub struct FlowExecutionDataQueryResult {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub conversation_id: Field<String>,
    pub end_date_time: Field<Timestamp>,
    pub flow_error_reason: Field<String>,
    pub flow_id: Field<String>,
    pub flow_name: Field<String>,
    pub flow_type: Field<Open<enums::FlowExecutionDataQueryResultFlowType>>,
    pub flow_version: Field<String>,
    pub flow_warning_reason: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub start_date_time: Field<Timestamp>,
    pub workitem_id: Field<String>,
}

#[model]
pub struct FlowLogLevel {
    pub characteristics: Field<Box<models::FlowCharacteristics>>,
    pub level: Field<Open<enums::FlowLogLevelLevel>>,
}

#[model]
pub struct FlowLogLevelCharacteristicsDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub depends_on: Field<Box<models::FlowCharacteristics>>,
    #[field(read_only)]
    pub minimum_level: Field<Open<enums::FlowLogLevelCharacteristicsDefinitionMinimumLevel>>,
}

#[model]
pub struct FlowLogLevelCharacteristicsDefinitions {
    #[field(read_only)]
    pub characteristics: Field<Vec<models::FlowLogLevelCharacteristicsDefinition>>,
    #[field(read_only)]
    pub log_levels: Field<Vec<models::FlowLogLevel>>,
}

#[model]
pub struct FlowLogLevelRequest {
    #[field(required)]
    pub log_level_characteristics: Field<Box<models::FlowLogLevel>>,
}

#[model]
pub struct FlowResultEntityListing {
    pub entities: Field<Vec<models::FlowExecutionDataQueryResult>>,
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
pub struct FlowSettingsResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_modified: Field<Timestamp>,
    pub log_level_characteristics: Field<Box<models::FlowLogLevel>>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub modified_by_client: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::FlowSettingsResponseType>>,
}

#[model]
pub struct FlowSettingsResponseEntityListing {
    pub entities: Field<Vec<models::FlowSettingsResponse>>,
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
pub struct FlowsQueryCriteriaResponse {
    pub action_types: Field<Vec<Open<enums::FlowsQueryCriteriaResponseActionTypes>>>,
    pub criteria: Field<Vec<models::QueryCriteria>>,
    pub error_codes: Field<Vec<String>>,
    pub flow_types: Field<Vec<Open<enums::FlowsQueryCriteriaResponseFlowTypes>>>,
    pub warning_codes: Field<Vec<String>>,
}

#[model]
pub struct GetFlowExecutionDataJobResult {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub entities: Field<Vec<models::ExecutionDataEntity>>,
    pub job_state: Field<Open<enums::GetFlowExecutionDataJobResultJobState>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct QueryCriteria {
    pub category_info: Field<Box<models::CriteriaCategoryInfo>>,
    pub criteria_groups: Field<Vec<Open<enums::QueryCriteriaCriteriaGroups>>>,
    pub criteria_key: Field<Open<enums::QueryCriteriaCriteriaKey>>,
    pub data_type: Field<Open<enums::QueryCriteriaDataType>>,
    pub description: Field<String>,
    pub operators: Field<Vec<String>>,
}
