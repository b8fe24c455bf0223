// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AgentStateAgentQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::AgentStateAgentQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::AgentStateAgentQueryClauseType>>,
}

#[model]
pub struct AgentStateAgentQueryPredicate {
    #[field(required)]
    pub dimension: Field<Open<enums::AgentStateAgentQueryPredicateDimension>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct AgentStateCountsRequest {
    pub session_filter: Field<Box<models::AgentStateSessionFilter>>,
    pub user_filter: Field<Box<models::AgentStateUserFilter>>,
}

#[model]
pub struct AgentStateIsOutOfOfficeCount {
    pub count: Field<i64>,
    pub is_out_of_office: Field<bool>,
}

#[model]
pub struct AgentStatePresenceCount {
    pub count: Field<i64>,
    pub organization_presence_id: Field<String>,
    pub system_presence: Field<Open<enums::AgentStatePresenceCountSystemPresence>>,
}

#[model]
pub struct AgentStateQueryRequest {
    pub session_filter: Field<Box<models::AgentStateSessionFilter>>,
    pub session_order: Field<Open<enums::AgentStateQueryRequestSessionOrder>>,
    pub session_order_by: Field<Open<enums::AgentStateQueryRequestSessionOrderBy>>,
    pub user_filter: Field<Box<models::AgentStateUserFilter>>,
    pub user_order: Field<Open<enums::AgentStateQueryRequestUserOrder>>,
    pub user_order_by: Field<Open<enums::AgentStateQueryRequestUserOrderBy>>,
}

#[model]
pub struct AgentStateRoutingStatusCount {
    pub count: Field<i64>,
    pub routing_status: Field<Open<enums::AgentStateRoutingStatusCountRoutingStatus>>,
}

#[model]
pub struct AgentStateSegmentTypeCount {
    pub count: Field<i64>,
    pub segment_type: Field<Open<enums::AgentStateSegmentTypeCountSegmentType>>,
}

#[model]
pub struct AgentStateSessionFilter {
    pub clauses: Field<Vec<models::AgentStateSessionQueryClause>>,
    pub predicates: Field<Vec<models::AgentStateSessionQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::AgentStateSessionFilterType>>,
}

#[model]
pub struct AgentStateSessionQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::AgentStateSessionQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::AgentStateSessionQueryClauseType>>,
}

#[model]
pub struct AgentStateSessionQueryPredicate {
    #[field(required)]
    pub dimension: Field<Open<enums::AgentStateSessionQueryPredicateDimension>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct AgentStateUserFilter {
    pub clauses: Field<Vec<models::AgentStateAgentQueryClause>>,
    pub predicates: Field<Vec<models::AgentStateAgentQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::AgentStateUserFilterType>>,
}

#[model]
pub struct AnalyticsAgentStateAgentResponse {
    pub division_id: Field<String>,
    pub is_out_of_office: Field<bool>,
    pub manager_id: Field<String>,
    pub organization_presence_id: Field<String>,
    pub presence_date: Field<Timestamp>,
    pub routing_status: Field<Open<enums::AnalyticsAgentStateAgentResponseRoutingStatus>>,
    pub routing_status_date: Field<Timestamp>,
    pub session_count: Field<i64>,
    pub sessions: Field<Vec<models::AnalyticsAgentStateAgentSessionResult>>,
    pub system_presence: Field<Open<enums::AnalyticsAgentStateAgentResponseSystemPresence>>,
    pub user_id: Field<String>,
    pub user_name: Field<String>,
}

#[model]
pub struct AnalyticsAgentStateAgentSessionResult {
    pub conversation_id: Field<String>,
    pub media_type: Field<Open<enums::AnalyticsAgentStateAgentSessionResultMediaType>>,
    pub originating_direction: Field<Open<enums::AnalyticsAgentStateAgentSessionResultOriginatingDirection>>,
    pub requested_language_id: Field<String>,
    pub requested_routing_skill_ids: Field<Vec<String>>,
    pub routed_queue_id: Field<String>,
    pub segment_start: Field<Timestamp>,
    pub segment_type: Field<Open<enums::AnalyticsAgentStateAgentSessionResultSegmentType>>,
    pub session_id: Field<String>,
    pub session_start: Field<Timestamp>,
}

#[model]
pub struct AnalyticsAgentStateCountsResponse {
    pub is_out_of_office_counts: Field<Vec<models::AgentStateIsOutOfOfficeCount>>,
    pub presence_counts: Field<Vec<models::AgentStatePresenceCount>>,
    pub routing_status_counts: Field<Vec<models::AgentStateRoutingStatusCount>>,
    pub segment_counts: Field<Vec<models::AgentStateSegmentTypeCount>>,
}

#[model]
pub struct AnalyticsAgentStateQueryResponse {
    pub entities: Field<Vec<models::AnalyticsAgentStateAgentResponse>>,
}
