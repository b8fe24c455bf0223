// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit learning assessment scoring.
#[operation(
    method = POST,
    path = "/api/v2/learning/assessments/scoring",
    output = models::AssessmentScoringSet,
    areas = ["learning"],
    effect = read,
    resend_safe = true,
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:module:view", "learning:module:add", "learning:module:edit"]
)]
#[derive(Clone)]
pub struct PostLearningAssessmentsScoring {
    #[body]
    pub body: Payload<models::LearningAssessmentScoringRequest>,
}
