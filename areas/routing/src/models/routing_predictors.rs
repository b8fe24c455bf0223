// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CreatePredictorRequest {
    #[field(required)]
    pub kpi: Field<String>,
    #[field(required)]
    pub queue_ids: Field<Vec<String>>,
    pub routing_timeout_seconds: Field<i64>,
    pub schedule: Field<Box<models::PredictorSchedule>>,
    pub workload_balancing_config: Field<Box<models::PredictorWorkloadBalancing>>,
}

#[model]
pub struct KeyPerformanceIndicator {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub kpi_group: Field<Open<enums::KeyPerformanceIndicatorKpiGroup>>,
    #[field(read_only)]
    pub kpi_type: Field<Open<enums::KeyPerformanceIndicatorKpiType>>,
    #[field(read_only)]
    pub optimization_type: Field<Open<enums::KeyPerformanceIndicatorOptimizationType>>,
    #[field(read_only)]
    pub outcome_config: Field<Box<models::OutcomeConfig>>,
    #[field(read_only)]
    pub problem_type: Field<Open<enums::KeyPerformanceIndicatorProblemType>>,
    #[field(read_only)]
    pub queues: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub source: Field<Open<enums::KeyPerformanceIndicatorSource>>,
    #[field(read_only)]
    pub status: Field<Open<enums::KeyPerformanceIndicatorStatus>>,
    #[field(read_only)]
    pub wrap_up_code_config: Field<Box<models::WrapUpCodeConfig>>,
}

#[model]
pub struct OutcomeConfig {
    #[field(unique_items)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct PatchPredictorRequest {
    pub routing_timeout_seconds: Field<i64>,
    pub schedule: Field<Box<models::PredictorSchedule>>,
    pub workload_balancing_config: Field<Box<models::PredictorWorkloadBalancing>>,
}

#[model]
pub struct Predictor {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub error_code: Field<String>,
    #[field(required)]
    pub kpi: Field<String>,
    #[field(read_only)]
    pub models: Field<Vec<models::PredictorModelBrief>>,
    #[field(required)]
    pub queues: Field<Vec<models::AddressableEntityRef>>,
    pub routing_timeout_seconds: Field<i64>,
    pub schedule: Field<Box<models::PredictorSchedule>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::PredictorState>>,
    pub workload_balancing_config: Field<Box<models::PredictorWorkloadBalancing>>,
}

#[model]
pub struct PredictorListing {
    pub entities: Field<Vec<models::Predictor>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct PredictorModel {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_trained: Field<Timestamp>,
    pub features: Field<Vec<models::PredictorModelFeature>>,
    #[field(read_only)]
    pub kpi: Field<String>,
    #[field(read_only)]
    pub media_type: Field<Open<enums::PredictorModelMediaType>>,
    #[field(read_only)]
    pub queues: Field<Vec<models::AddressableEntityRef>>,
}

#[model]
pub struct PredictorModelBrief {
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub media_type: Field<Open<enums::PredictorModelBriefMediaType>>,
    #[field(read_only)]
    pub retraining_errors: Field<Vec<models::PredictorModelRetrainingError>>,
    #[field(read_only)]
    pub state: Field<Open<enums::PredictorModelBriefState>>,
}

#[model]
pub struct PredictorModelFeature {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub percentage_importance: Field<Decimal>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::PredictorModelFeatureType>>,
}

#[model]
pub struct PredictorModelFeatureListing {
    pub entities: Field<Vec<models::PredictorModelFeature>>,
}

#[model]
pub struct PredictorModelRetrainingError {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required, read_only)]
    pub date_of_first_occurrence: Field<Timestamp>,
    #[field(required, read_only)]
    pub error_code: Field<Open<enums::PredictorModelRetrainingErrorErrorCode>>,
}

#[model]
pub struct PredictorModels {
    pub entities: Field<Vec<models::PredictorModel>>,
    pub predictor_models: Field<Vec<models::PredictorModel>>,
}

#[model]
pub struct PredictorSchedule {
    #[field(read_only)]
    pub date_started: Field<Timestamp>,
    #[field(required)]
    pub schedule_type: Field<Open<enums::PredictorScheduleScheduleType>>,
}

#[model]
pub struct PredictorWorkloadBalancing {
    #[field(required)]
    pub enabled: Field<bool>,
    pub maximum_occupancy: Field<i64>,
    pub minimum_occupancy: Field<i64>,
}

#[model]
pub struct WrapUpCodeConfig {
    #[field(required, unique_items)]
    pub values: Field<Vec<String>>,
}
