// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List quality published forms.
#[operation(
    method = GET,
    path = "/api/v2/quality/publishedforms",
    output = models::EvaluationFormResponseEntityListing,
    areas = ["quality"],
    lifecycle = deprecated,
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluationForm:view"],
    paging(
        item = models::EvaluationFormResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetQualityPublishedforms {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query(default = false)]
    pub only_latest_per_context: Option<bool>,
}

/// Create a quality published form.
#[operation(
    method = POST,
    path = "/api/v2/quality/publishedforms",
    output = models::EvaluationFormResponse,
    areas = ["quality"],
    lifecycle = deprecated,
    scopes = ["quality"],
    any_permission = ["quality:evaluationForm:add"]
)]
#[derive(Clone)]
pub struct PostQualityPublishedforms {
    #[body]
    pub body: Payload<models::PublishForm>,
}

/// List quality published form evaluations.
#[operation(
    method = GET,
    path = "/api/v2/quality/publishedforms/evaluations",
    output = models::EvaluationFormResponseEntityListing,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluationForm:view"],
    paging(
        item = models::EvaluationFormResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetQualityPublishedformsEvaluations {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query(default = false)]
    pub only_latest_per_context: Option<bool>,
}

/// Create a quality published form evaluation.
#[operation(
    method = POST,
    path = "/api/v2/quality/publishedforms/evaluations",
    output = models::EvaluationFormResponse,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:evaluationForm:add"]
)]
#[derive(Clone)]
pub struct PostQualityPublishedformsEvaluations {
    #[body]
    pub body: Payload<models::PublishForm>,
}

/// List quality published form evaluation division views.
#[operation(
    method = GET,
    path = "/api/v2/quality/publishedforms/evaluations/divisionviews",
    output = Json,
    areas = ["quality"],
    lifecycle = preview,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetQualityPublishedformsEvaluationsDivisionviews {
    #[query]
    pub id: Vec<String>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub division_id: Option<String>,
}

/// Get a quality published form evaluation division view.
#[operation(
    method = GET,
    path = "/api/v2/quality/publishedforms/evaluations/divisionviews/{evaluationFormId}",
    output = Json,
    areas = ["quality"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetQualityPublishedformsEvaluationsDivisionview {
    #[path]
    pub evaluation_form_id: String,
}

/// Get a quality published form evaluation.
#[operation(
    method = GET,
    path = "/api/v2/quality/publishedforms/evaluations/{formId}",
    output = models::EvaluationFormResponse,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluationForm:view"]
)]
#[derive(Clone)]
pub struct GetQualityPublishedformsEvaluation {
    #[path]
    pub form_id: String,
}

/// List quality published form surveys.
#[operation(
    method = GET,
    path = "/api/v2/quality/publishedforms/surveys",
    output = models::SurveyFormEntityListing,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    all_permissions = ["quality:surveyForm:view"],
    paging(
        item = models::SurveyForm,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetQualityPublishedformsSurveys {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query(default = false)]
    pub only_latest_enabled_per_context: Option<bool>,
}

/// Create a quality published form survey.
#[operation(
    method = POST,
    path = "/api/v2/quality/publishedforms/surveys",
    output = models::SurveyForm,
    areas = ["quality"],
    scopes = ["quality"],
    all_permissions = ["quality:surveyForm:add"]
)]
#[derive(Clone)]
pub struct PostQualityPublishedformsSurveys {
    #[body]
    pub body: Payload<models::PublishForm>,
}

/// List quality published form survey division views.
#[operation(
    method = GET,
    path = "/api/v2/quality/publishedforms/surveys/divisionviews",
    output = Json,
    areas = ["quality"],
    lifecycle = preview,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetQualityPublishedformsSurveysDivisionviews {
    #[query]
    pub id: Vec<String>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub division_id: Option<String>,
}

/// Get a quality published form survey division view.
#[operation(
    method = GET,
    path = "/api/v2/quality/publishedforms/surveys/divisionviews/{surveyFormId}",
    output = Json,
    areas = ["quality"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetQualityPublishedformsSurveysDivisionview {
    #[path]
    pub survey_form_id: String,
}

/// Get a quality published form survey.
#[operation(
    method = GET,
    path = "/api/v2/quality/publishedforms/surveys/{formId}",
    output = models::SurveyForm,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    all_permissions = ["quality:surveyForm:view"]
)]
#[derive(Clone)]
pub struct GetQualityPublishedformsSurvey {
    #[path]
    pub form_id: String,
}

/// Get a quality published form.
#[operation(
    method = GET,
    path = "/api/v2/quality/publishedforms/{formId}",
    output = models::EvaluationFormResponse,
    areas = ["quality"],
    lifecycle = deprecated,
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluationForm:view"]
)]
#[derive(Clone)]
pub struct GetQualityPublishedform {
    #[path]
    pub form_id: String,
}
