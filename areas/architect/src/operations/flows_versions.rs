// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List a flow's versions.
#[operation(
    method = GET,
    path = "/api/v2/flows/{flowId}/versions",
    output = models::FlowVersionEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"],
    paging(
        item = models::FlowVersion,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowVersions {
    #[path]
    pub flow_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub deleted: Option<bool>,
}

/// Add to a flow's versions.
#[operation(
    method = POST,
    path = "/api/v2/flows/{flowId}/versions",
    output = models::FlowVersion,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:edit"]
)]
#[derive(Clone)]
pub struct PostFlowVersions {
    #[path]
    pub flow_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a flow's version.
#[operation(
    method = GET,
    path = "/api/v2/flows/{flowId}/versions/{versionId}",
    output = models::FlowVersion,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"]
)]
#[derive(Clone)]
pub struct GetFlowVersion {
    #[path]
    pub flow_id: String,
    #[path]
    pub version_id: String,
    #[query]
    pub deleted: Option<String>,
}

/// Get a version's configuration.
#[operation(
    method = GET,
    path = "/api/v2/flows/{flowId}/versions/{versionId}/configuration",
    output = Json,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"]
)]
#[derive(Clone)]
pub struct GetFlowVersionConfiguration {
    #[path]
    pub flow_id: String,
    #[path]
    pub version_id: String,
    #[query]
    pub deleted: Option<String>,
}

/// Get a version's health.
#[operation(
    method = GET,
    path = "/api/v2/flows/{flowId}/versions/{versionId}/health",
    output = models::FlowHealth,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"]
)]
#[derive(Clone)]
pub struct GetFlowVersionHealth {
    #[path]
    pub flow_id: String,
    #[path]
    pub version_id: String,
    #[query(
        values = ["en-us", "en-gb", "en-au", "en-za", "en-nz", "en-ie", "fr-ca", "fr-fr", "es-us", "es-es",
            "es-mx", "de-de", "it-it", "pt-br", "pt-pt", "nl-nl"]
    )]
    pub language: Option<String>,
}

/// Get an intent's health.
#[operation(
    method = GET,
    path = "/api/v2/flows/{flowId}/versions/{versionId}/intents/{intentId}/health",
    output = models::FlowHealthIntent,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"]
)]
#[derive(Clone)]
pub struct GetFlowVersionIntentHealth {
    #[path]
    pub flow_id: String,
    #[path]
    pub version_id: String,
    #[path]
    pub intent_id: String,
    #[query(
        values = ["en-us", "en-gb", "en-au", "en-za", "en-nz", "en-ie", "fr-ca", "fr-fr", "es-us", "es-es",
            "es-mx", "de-de", "it-it", "pt-br", "pt-pt", "nl-nl"]
    )]
    pub language: String,
}

/// Get a utterance's health.
#[operation(
    method = GET,
    path = "/api/v2/flows/{flowId}/versions/{versionId}/intents/{intentId}/utterances/{utteranceId}/health",
    output = models::FlowHealthUtterance,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"]
)]
#[derive(Clone)]
pub struct GetFlowVersionIntentUtteranceHealth {
    #[path]
    pub flow_id: String,
    #[path]
    pub version_id: String,
    #[path]
    pub intent_id: String,
    #[path]
    pub utterance_id: String,
    #[query(
        values = ["en-us", "en-gb", "en-au", "en-za", "en-nz", "en-ie", "fr-ca", "fr-fr", "es-us", "es-es",
            "es-mx", "de-de", "it-it", "pt-br", "pt-pt", "nl-nl"]
    )]
    pub language: String,
}
