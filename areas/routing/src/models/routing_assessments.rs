// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AssessmentJobListing {
    pub entities: Field<Vec<models::BenefitAssessmentJob>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct AssessmentListing {
    pub entities: Field<Vec<models::BenefitAssessment>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct BenefitAssessment {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub job_id: Field<String>,
    #[field(read_only)]
    pub kpi_assessments: Field<Vec<models::KeyPerformanceIndicatorAssessment>>,
    #[field(read_only)]
    pub queues: Field<Vec<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::BenefitAssessmentState>>,
}

#[model]
pub struct BenefitAssessmentJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::BenefitAssessmentJobState>>,
}

#[model]
pub struct Check {
    #[field(read_only)]
    pub result: Field<Open<enums::CheckResult>>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::CheckType>>,
}

#[model]
pub struct CreateBenefitAssessmentJobRequest {
    pub division_ids: Field<Vec<String>>,
}

#[model]
pub struct CreateBenefitAssessmentRequest {
    #[field(required)]
    pub queue_ids: Field<Vec<String>>,
}

#[model]
pub struct KeyPerformanceIndicatorAssessment {
    #[field(read_only)]
    pub assessment_result: Field<Open<enums::KeyPerformanceIndicatorAssessmentAssessmentResult>>,
    #[field(read_only)]
    pub checks: Field<Vec<models::Check>>,
    #[field(read_only)]
    pub kpi: Field<String>,
}
