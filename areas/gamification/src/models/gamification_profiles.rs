// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AssignUsers {
    #[field(required)]
    pub members_to_assign: Field<Vec<String>>,
    #[field(required)]
    pub members_to_remove: Field<Vec<String>>,
}

#[model]
pub struct Assignment {
    pub assigned_members: Field<Vec<models::UserReference>>,
    pub assignment_errors: Field<Vec<models::AssignmentError>>,
    pub removed_members: Field<Vec<models::UserReference>>,
}

#[model]
pub struct AssignmentError {
    pub message: Field<String>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct AssignmentValidation {
    pub invalid_member_assignments: Field<Vec<models::InvalidAssignment>>,
    pub members_already_assigned: Field<Vec<models::UserReference>>,
    pub members_already_assigned_to_other: Field<Vec<models::OtherProfileAssignment>>,
    pub members_not_assigned: Field<Vec<models::UserReference>>,
}

#[model]
pub struct CreateMetric {
    #[field(required)]
    pub name: Field<String>,
    pub external_metric_definition_id: Field<String>,
    pub metric_definition_id: Field<String>,
    pub objective: Field<Box<models::CreateObjective>>,
    pub performance_profile_id: Field<String>,
    pub precision: Field<i64>,
    pub time_display_unit: Field<Open<enums::CreateMetricTimeDisplayUnit>>,
}

#[model]
pub struct CreateObjective {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(format = "date")]
    pub date_start: Field<String>,
    pub enabled: Field<bool>,
    pub evaluation_form_context_ids: Field<Vec<String>>,
    pub initial_direction: Field<Open<enums::CreateObjectiveInitialDirection>>,
    pub media_types: Field<Vec<Open<enums::CreateObjectiveMediaTypes>>>,
    pub queue_ids: Field<Vec<String>>,
    pub template_id: Field<String>,
    pub topic_ids: Field<Vec<String>>,
    pub topic_ids_filter_type: Field<Open<enums::CreateObjectiveTopicIdsFilterType>>,
    pub zones: Field<Vec<models::ObjectiveZone>>,
}

#[model]
pub struct CreatePerformanceProfile {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub active: Field<bool>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub division: Field<Box<models::WritableDivision>>,
    #[field(required)]
    pub max_leaderboard_rank_size: Field<i64>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(read_only)]
    pub metric_orders: Field<Vec<String>>,
    #[field(required)]
    pub reporting_intervals: Field<Vec<models::ReportingInterval>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct GetMetricResponse {
    pub entities: Field<Vec<models::Metric>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct GetMetricsResponse {
    pub entities: Field<Vec<models::Metrics>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct GetProfilesResponse {
    pub entities: Field<Vec<models::PerformanceProfile>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct InvalidAssignment {
    pub message: Field<String>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct Member {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct MemberListing {
    pub entities: Field<Vec<models::Member>>,
}

#[model]
pub struct Metric {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only, format = "date")]
    pub date_unlinked: Field<String>,
    pub external_metric_definition_id: Field<String>,
    #[field(read_only)]
    pub linked_metric: Field<Box<models::AddressableEntityRef>>,
    pub metric_definition_id: Field<String>,
    pub objective: Field<Box<models::Objective>>,
    pub performance_profile_id: Field<String>,
    #[field(read_only)]
    pub precision: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub source_performance_profile: Field<Box<models::PerformanceProfile>>,
    pub time_display_unit: Field<Open<enums::MetricTimeDisplayUnit>>,
}

#[model]
pub struct Metrics {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only, format = "date")]
    pub date_unlinked: Field<String>,
    pub enabled: Field<bool>,
    pub external_metric_definition_id: Field<String>,
    #[field(read_only)]
    pub linked_metric: Field<Box<models::AddressableEntityRef>>,
    pub max_points: Field<i64>,
    pub metric_definition_id: Field<String>,
    pub metric_definition_name: Field<String>,
    pub order: Field<i64>,
    pub performance_profile_id: Field<String>,
    #[field(read_only)]
    pub precision: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub source_performance_profile: Field<Box<models::PerformanceProfile>>,
    pub template_name: Field<String>,
    pub time_display_unit: Field<Open<enums::MetricsTimeDisplayUnit>>,
    #[field(read_only)]
    pub unit_definition: Field<String>,
    pub unit_type: Field<Open<enums::MetricsUnitType>>,
}

#[model]
pub struct Objective {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(format = "date")]
    pub date_start: Field<String>,
    pub enabled: Field<bool>,
    pub evaluation_form_context_ids: Field<Vec<String>>,
    pub initial_direction: Field<Open<enums::ObjectiveInitialDirection>>,
    pub media_types: Field<Vec<Open<enums::ObjectiveMediaTypes>>>,
    pub queues: Field<Vec<models::AddressableEntityRef>>,
    pub template_id: Field<String>,
    pub topic_ids_filter_type: Field<Open<enums::ObjectiveTopicIdsFilterType>>,
    pub topics: Field<Vec<models::AddressableEntityRef>>,
    pub zones: Field<Vec<models::ObjectiveZone>>,
}

#[model]
pub struct OtherProfileAssignment {
    pub id: Field<String>,
    pub current_profile: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct PerformanceProfile {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub active: Field<bool>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub description: Field<String>,
    #[field(read_only)]
    pub division: Field<Box<models::Division>>,
    pub max_leaderboard_rank_size: Field<i64>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(required)]
    pub metric_orders: Field<Vec<String>>,
    pub reporting_intervals: Field<Vec<models::ReportingInterval>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ProfileWithDateRange {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(format = "date")]
    pub date_end_workday: Field<String>,
    #[field(format = "date")]
    pub date_start_workday: Field<String>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ReportingInterval {
    #[field(required)]
    pub interval_type: Field<Open<enums::ReportingIntervalIntervalType>>,
    #[field(required)]
    pub interval_value: Field<i64>,
}

#[model]
pub struct TargetPerformanceProfile {
    #[field(required)]
    pub target_performance_profile_id: Field<String>,
}

#[model]
pub struct UserProfilesInDateRange {
    #[field(format = "date")]
    pub date_end_workday: Field<String>,
    #[field(format = "date")]
    pub date_start_workday: Field<String>,
    pub profiles: Field<Vec<models::ProfileWithDateRange>>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct UserProfilesInDateRangeRequest {
    #[field(required)]
    pub end_workday: Field<String>,
    #[field(required)]
    pub start_workday: Field<String>,
}

#[model]
pub struct ValidateAssignUsers {
    #[field(required)]
    pub members_to_assign: Field<Vec<String>>,
}
