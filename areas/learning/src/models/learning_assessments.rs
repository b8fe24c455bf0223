// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AssessmentForm {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub context_id: Field<String>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub pass_percent: Field<i64>,
    #[field(read_only)]
    pub published: Field<bool>,
    #[field(required)]
    pub question_groups: Field<Vec<models::AssessmentFormQuestionGroup>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AssessmentFormQuestion {
    pub id: Field<String>,
    pub answer_options: Field<Vec<models::AnswerOption>>,
    pub comments_required: Field<bool>,
    #[field(read_only)]
    pub context_id: Field<String>,
    pub help_text: Field<String>,
    pub is_critical: Field<bool>,
    pub is_kill: Field<bool>,
    pub max_response_characters: Field<i64>,
    pub na_enabled: Field<bool>,
    #[field(required)]
    pub text: Field<String>,
    pub r#type: Field<Open<enums::AssessmentFormQuestionType>>,
    pub visibility_condition: Field<Box<models::VisibilityCondition>>,
}

#[model]
pub struct AssessmentFormQuestionGroup {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub context_id: Field<String>,
    pub default_answers_to_highest: Field<bool>,
    #[field(name = "defaultAnswersToNA")]
    pub default_answers_to_na: Field<bool>,
    pub manual_weight: Field<bool>,
    pub na_enabled: Field<bool>,
    #[field(required)]
    pub questions: Field<Vec<models::AssessmentFormQuestion>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
    pub visibility_condition: Field<Box<models::VisibilityCondition>>,
    pub weight: Field<Decimal>,
}

#[model]
pub struct AssessmentQuestionGroupScore {
    #[field(name = "markedNA")]
    pub marked_na: Field<bool>,
    #[field(read_only)]
    pub max_total_critical_score: Field<Decimal>,
    #[field(read_only)]
    pub max_total_critical_score_unweighted: Field<Decimal>,
    #[field(read_only)]
    pub max_total_non_critical_score: Field<Decimal>,
    #[field(read_only)]
    pub max_total_non_critical_score_unweighted: Field<Decimal>,
    #[field(read_only)]
    pub max_total_score: Field<Decimal>,
    #[field(read_only)]
    pub max_total_score_unweighted: Field<Decimal>,
    #[field(required)]
    pub question_group_id: Field<String>,
    pub question_scores: Field<Vec<models::AssessmentQuestionScore>>,
    #[field(name = "systemMarkedNA")]
    pub system_marked_na: Field<bool>,
    #[field(read_only)]
    pub total_critical_score: Field<Decimal>,
    #[field(read_only)]
    pub total_critical_score_unweighted: Field<Decimal>,
    #[field(read_only)]
    pub total_non_critical_score: Field<Decimal>,
    #[field(read_only)]
    pub total_non_critical_score_unweighted: Field<Decimal>,
    #[field(read_only)]
    pub total_score: Field<Decimal>,
    #[field(read_only)]
    pub total_score_unweighted: Field<Decimal>,
}

#[model]
pub struct AssessmentQuestionScore {
    pub answer_id: Field<String>,
    pub comments: Field<String>,
    #[field(read_only)]
    pub failed_kill_question: Field<bool>,
    pub free_text_answer: Field<String>,
    #[field(name = "markedNA")]
    pub marked_na: Field<bool>,
    #[field(required)]
    pub question_id: Field<String>,
    #[field(read_only)]
    pub score: Field<i64>,
    #[field(name = "systemMarkedNA")]
    pub system_marked_na: Field<bool>,
}

#[model]
pub struct AssessmentScoringSet {
    pub agent_comments: Field<String>,
    pub comments: Field<String>,
    #[field(read_only, unique_items)]
    pub failure_reasons: Field<Vec<Open<enums::AssessmentScoringSetFailureReasons>>>,
    #[field(read_only)]
    pub is_passed: Field<bool>,
    #[field(required)]
    pub question_group_scores: Field<Vec<models::AssessmentQuestionGroupScore>>,
    #[field(read_only)]
    pub total_critical_score: Field<Decimal>,
    #[field(read_only)]
    pub total_non_critical_score: Field<Decimal>,
    #[field(read_only)]
    pub total_score: Field<Decimal>,
}

#[model]
pub struct LearningAssessmentScoringRequest {
    #[field(required)]
    pub answers: Field<Box<models::AssessmentScoringSet>>,
    #[field(required)]
    pub assessment_form: Field<Box<models::AssessmentForm>>,
}
