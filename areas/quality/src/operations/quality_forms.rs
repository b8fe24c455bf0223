// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List quality forms.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms",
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
pub struct GetQualityForms {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query(values = ["publishHistory"])]
    pub expand: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub sort_order: Option<String>,
}

/// Create a quality form.
#[operation(
    method = POST,
    path = "/api/v2/quality/forms",
    output = models::EvaluationFormResponse,
    areas = ["quality"],
    lifecycle = deprecated,
    scopes = ["quality"],
    any_permission = ["quality:evaluationForm:add"]
)]
#[derive(Clone)]
pub struct PostQualityForms {
    #[body]
    pub body: Payload<models::EvaluationForm>,
}

/// List quality form evaluations.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/evaluations",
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
pub struct GetQualityFormsEvaluations {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query(values = ["publishHistory"])]
    pub expand: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub sort_order: Option<String>,
}

/// Create a quality form evaluation.
#[operation(
    method = POST,
    path = "/api/v2/quality/forms/evaluations",
    output = models::EvaluationFormResponse,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:evaluationForm:add"]
)]
#[derive(Clone)]
pub struct PostQualityFormsEvaluations {
    #[body]
    pub body: Payload<models::EvaluationForm>,
}

/// List quality form evaluations in bulk.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/evaluations/bulk",
    output = models::EvaluationFormResponseEntityListing,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluationForm:view"]
)]
#[derive(Clone)]
pub struct GetQualityFormsEvaluationsBulk {
    #[query]
    pub id: Vec<String>,
    #[query(default = false)]
    pub include_latest_version_form_name: Option<bool>,
}

/// List quality form evaluation contexts in bulk.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/evaluations/bulk/contexts",
    output = Vec<models::EvaluationFormResponse>,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluationForm:view"]
)]
#[derive(Clone)]
pub struct GetQualityFormsEvaluationsBulkContexts {
    #[query]
    pub context_id: Vec<String>,
}

/// Delete a quality form evaluation.
#[operation(
    method = DELETE,
    path = "/api/v2/quality/forms/evaluations/{formId}",
    status = 204,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:evaluationForm:delete"]
)]
#[derive(Clone)]
pub struct DeleteQualityFormsEvaluation {
    #[path]
    pub form_id: String,
}

/// Get a quality form evaluation.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/evaluations/{formId}",
    output = models::EvaluationFormResponse,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluationForm:view"]
)]
#[derive(Clone)]
pub struct GetQualityFormsEvaluation {
    #[path]
    pub form_id: String,
}

/// Replace a quality form evaluation.
#[operation(
    method = PUT,
    path = "/api/v2/quality/forms/evaluations/{formId}",
    output = models::EvaluationFormResponse,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:evaluationForm:edit"]
)]
#[derive(Clone)]
pub struct PutQualityFormsEvaluation {
    #[path]
    pub form_id: String,
    #[body]
    pub body: Payload<models::EvaluationForm>,
}

/// Replace a quality form evaluation's AI scoring settings.
#[operation(
    method = PUT,
    path = "/api/v2/quality/forms/evaluations/{formId}/aiscoring/settings",
    output = models::AiScoringSettings,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:evaluationForm:aiScoringEdit"]
)]
#[derive(Clone)]
pub struct PutQualityFormsEvaluationAiscoringSettings {
    #[path]
    pub form_id: String,
    #[body]
    pub body: Payload<models::AiScoringSettings>,
}

/// List a quality form evaluation's versions.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/evaluations/{formId}/versions",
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
pub struct GetQualityFormsEvaluationVersions {
    #[path]
    pub form_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
}

/// List quality form surveys.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/surveys",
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
pub struct GetQualityFormsSurveys {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query(values = ["publishHistory"])]
    pub expand: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub sort_order: Option<String>,
}

/// Create a quality form survey.
#[operation(
    method = POST,
    path = "/api/v2/quality/forms/surveys",
    output = models::SurveyForm,
    areas = ["quality"],
    scopes = ["quality"],
    all_permissions = ["quality:surveyForm:add"]
)]
#[derive(Clone)]
pub struct PostQualityFormsSurveys {
    #[body]
    pub body: Payload<models::SurveyForm>,
}

/// List quality form surveys in bulk.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/surveys/bulk",
    output = models::SurveyFormEntityListing,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:surveyForm:view"]
)]
#[derive(Clone)]
pub struct GetQualityFormsSurveysBulk {
    #[query]
    pub id: Vec<String>,
}

/// List quality form survey contexts in bulk.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/surveys/bulk/contexts",
    output = Vec<models::SurveyForm>,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:surveyForm:view"]
)]
#[derive(Clone)]
pub struct GetQualityFormsSurveysBulkContexts {
    #[query]
    pub context_id: Vec<String>,
    #[query(default = true)]
    pub published: Option<bool>,
}

/// Delete a quality form survey.
#[operation(
    method = DELETE,
    path = "/api/v2/quality/forms/surveys/{formId}",
    status = 204,
    areas = ["quality"],
    scopes = ["quality"],
    all_permissions = ["quality:surveyForm:delete"]
)]
#[derive(Clone)]
pub struct DeleteQualityFormsSurvey {
    #[path]
    pub form_id: String,
}

/// Get a quality form survey.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/surveys/{formId}",
    output = models::SurveyForm,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    all_permissions = ["quality:surveyForm:view"]
)]
#[derive(Clone)]
pub struct GetQualityFormsSurvey {
    #[path]
    pub form_id: String,
}

/// Update a quality form survey.
#[operation(
    method = PATCH,
    path = "/api/v2/quality/forms/surveys/{formId}",
    output = models::SurveyForm,
    areas = ["quality"],
    scopes = ["quality"],
    all_permissions = ["quality:surveyForm:disable"]
)]
#[derive(Clone)]
pub struct PatchQualityFormsSurvey {
    #[path]
    pub form_id: String,
    #[body]
    pub body: Payload<models::SurveyForm>,
}

/// Replace a quality form survey.
#[operation(
    method = PUT,
    path = "/api/v2/quality/forms/surveys/{formId}",
    output = models::SurveyForm,
    areas = ["quality"],
    scopes = ["quality"],
    all_permissions = ["quality:surveyForm:edit"]
)]
#[derive(Clone)]
pub struct PutQualityFormsSurvey {
    #[path]
    pub form_id: String,
    #[body]
    pub body: Payload<models::SurveyForm>,
}

/// List a quality form survey's versions.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/surveys/{formId}/versions",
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
pub struct GetQualityFormsSurveyVersions {
    #[path]
    pub form_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Delete a quality form.
#[operation(
    method = DELETE,
    path = "/api/v2/quality/forms/{formId}",
    areas = ["quality"],
    lifecycle = deprecated,
    scopes = ["quality"],
    any_permission = ["quality:evaluationForm:delete"]
)]
#[derive(Clone)]
pub struct DeleteQualityForm {
    #[path]
    pub form_id: String,
}

/// Get a quality form.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/{formId}",
    output = models::EvaluationFormResponse,
    areas = ["quality"],
    lifecycle = deprecated,
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluationForm:view"]
)]
#[derive(Clone)]
pub struct GetQualityForm {
    #[path]
    pub form_id: String,
}

/// Replace a quality form.
#[operation(
    method = PUT,
    path = "/api/v2/quality/forms/{formId}",
    output = models::EvaluationFormResponse,
    areas = ["quality"],
    lifecycle = deprecated,
    scopes = ["quality"],
    any_permission = ["quality:evaluationForm:edit"]
)]
#[derive(Clone)]
pub struct PutQualityForm {
    #[path]
    pub form_id: String,
    #[body]
    pub body: Payload<models::EvaluationForm>,
}

/// List a quality form's versions.
#[operation(
    method = GET,
    path = "/api/v2/quality/forms/{formId}/versions",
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
pub struct GetQualityFormVersions {
    #[path]
    pub form_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
}
