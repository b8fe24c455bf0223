// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CreateSurveyRequest {
    pub agent_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    pub queue_id: Field<String>,
    #[field(required)]
    pub survey_form_context_id: Field<String>,
}

#[model]
pub struct CreateSurveyResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent: Field<Box<models::DomainEntityRef>>,
    pub agent_team: Field<Box<models::Team>>,
    pub answers: Field<Box<models::SurveyScoringSet>>,
    pub completed_date: Field<Timestamp>,
    pub conversation: Field<Box<models::ConversationReference>>,
    pub customer_survey_url: Field<String>,
    pub flow: Field<Box<models::AddressableEntityRef>>,
    pub missing_required_answer: Field<bool>,
    pub queue: Field<Box<models::QueueReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::CreateSurveyResponseStatus>>,
    pub survey_error_details: Field<Box<models::SurveyErrorDetails>>,
    pub survey_form: Field<Box<models::SurveyForm>>,
    pub survey_type: Field<Open<enums::CreateSurveyResponseSurveyType>>,
}

#[model]
pub struct ScorableSurvey {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub answers: Field<Box<models::SurveyScoringSet>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::ScorableSurveyStatus>>,
    pub survey_form: Field<Box<models::SurveyForm>>,
}

#[model]
pub struct SurveyFormAndScoringSet {
    pub answers: Field<Box<models::SurveyScoringSet>>,
    pub survey_form: Field<Box<models::SurveyForm>>,
}
