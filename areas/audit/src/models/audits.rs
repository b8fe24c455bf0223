// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AuditLogMessage {
    pub id: Field<String>,
    pub action: Field<String>,
    pub application: Field<String>,
    pub client: Field<Box<models::AddressableEntityRef>>,
    pub context: Field<Map<String>>,
    pub entity: Field<Box<models::DomainEntityRef>>,
    pub entity_changes: Field<Vec<models::EntityChange>>,
    pub entity_type: Field<String>,
    pub event_date: Field<Timestamp>,
    pub initiating_action: Field<Box<models::InitiatingAction>>,
    pub level: Field<Open<enums::AuditLogMessageLevel>>,
    pub message: Field<Box<models::MessageInfo>>,
    pub property_changes: Field<Vec<models::PropertyChange>>,
    pub remote_ip: Field<Vec<String>>,
    pub service_name: Field<String>,
    pub status: Field<Open<enums::AuditLogMessageStatus>>,
    pub transaction_initiator: Field<bool>,
    pub user: Field<Box<models::DomainEntityRef>>,
    pub user_home_org_id: Field<String>,
}

#[model]
pub struct AuditQueryEntity {
    pub name: Field<String>,
    pub actions: Field<Vec<String>>,
}

#[model]
pub struct AuditQueryExecutionResultsResponse {
    pub id: Field<String>,
    pub cursor: Field<String>,
    pub entities: Field<Vec<models::AuditLogMessage>>,
    pub page_size: Field<i64>,
}

#[model]
pub struct AuditQueryExecutionStatusResponse {
    pub id: Field<String>,
    pub filters: Field<Vec<models::AuditQueryFilter>>,
    #[field(format = "interval")]
    pub interval: Field<String>,
    pub service_name: Field<String>,
    pub sort: Field<Vec<models::AuditQuerySort>>,
    pub start_date: Field<Timestamp>,
    pub state: Field<Open<enums::AuditQueryExecutionStatusResponseState>>,
}

#[model]
pub struct AuditQueryFilter {
    #[field(required)]
    pub property: Field<Open<enums::AuditQueryFilterProperty>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct AuditQueryRequest {
    pub filters: Field<Vec<models::AuditQueryFilter>>,
    #[field(required)]
    pub interval: Field<String>,
    pub service_name: Field<String>,
    pub sort: Field<Vec<models::AuditQuerySort>>,
}

#[model]
pub struct AuditQueryService {
    pub name: Field<String>,
    pub entities: Field<Vec<models::AuditQueryEntity>>,
}

#[model]
pub struct AuditQueryServiceMapping {
    pub services: Field<Vec<models::AuditQueryService>>,
}

#[model]
pub struct AuditRealtimeQueryRequest {
    pub filters: Field<Vec<models::AuditQueryFilter>>,
    #[field(required)]
    pub interval: Field<String>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub service_name: Field<String>,
    pub sort: Field<Vec<models::AuditQuerySort>>,
}

#[model]
pub struct AuditRealtimeQueryResultsResponse {
    pub entities: Field<Vec<models::AuditLogMessage>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}

#[model]
pub struct AuditRealtimeRelatedRequest {
    #[field(required)]
    pub audit_id: Field<String>,
    pub sort: Field<Vec<models::AuditQuerySort>>,
    pub trustor_org_id: Field<String>,
}

#[model]
pub struct AuditRealtimeRelatedResultsResponse {
    pub entities: Field<Vec<models::AuditLogMessage>>,
}

#[model]
pub struct EntityChange {
    pub entity_id: Field<String>,
    pub entity_name: Field<String>,
    pub entity_type: Field<String>,
    pub new_values: Field<Vec<String>>,
    pub old_values: Field<Vec<String>>,
}

#[model]
pub struct InitiatingAction {
    pub action_context: Field<String>,
    pub transaction_id: Field<String>,
}
