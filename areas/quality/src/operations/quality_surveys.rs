// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a quality survey.
#[operation(
    method = POST,
    path = "/api/v2/quality/surveys",
    output = models::CreateSurveyResponse,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:survey:add"]
)]
#[derive(Clone)]
pub struct PostQualitySurveys {
    #[body]
    pub body: Payload<models::CreateSurveyRequest>,
}

/// Get quality survey scorable.
#[operation(
    method = GET,
    path = "/api/v2/quality/surveys/scorable",
    output = models::ScorableSurvey,
    areas = ["quality"],
    auth = none
)]
#[derive(Clone)]
pub struct GetQualitySurveysScorable {
    #[query]
    pub customer_survey_url: String,
}

/// Replace quality survey scorable.
#[operation(
    method = PUT,
    path = "/api/v2/quality/surveys/scorable",
    output = models::ScorableSurvey,
    areas = ["quality"],
    auth = none
)]
#[derive(Clone)]
pub struct PutQualitySurveysScorable {
    #[body]
    pub body: Payload<models::ScorableSurvey>,
    #[query]
    pub customer_survey_url: String,
}

/// Submit quality survey scoring.
#[operation(
    method = POST,
    path = "/api/v2/quality/surveys/scoring",
    output = models::SurveyScoringSet,
    areas = ["quality"],
    effect = read,
    resend_safe = true,
    scopes = ["quality"]
)]
#[derive(Clone)]
pub struct PostQualitySurveysScoring {
    #[body]
    pub body: Payload<models::SurveyFormAndScoringSet>,
}

/// Get a quality survey.
#[operation(
    method = GET,
    path = "/api/v2/quality/surveys/{surveyId}",
    output = models::Survey,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:survey:view"]
)]
#[derive(Clone)]
pub struct GetQualitySurvey {
    #[path]
    pub survey_id: String,
}
