// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// Get an id's connection dependents.
#[operation(
    method = GET,
    path = "/api/v2/dependencies/type/{entityType}/id/{entityId}/connections/requiredby",
    output = Json,
    areas = ["dependencies"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetDependenciesTypeEntityTypeIdEntityIdConnectionsRequiredby {
    #[path]
    pub entity_type: String,
    #[path]
    pub entity_id: String,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub before_source_type: Option<String>,
    #[query]
    pub before_source_id: Option<String>,
    #[query]
    pub after_source_type: Option<String>,
    #[query]
    pub after_source_id: Option<String>,
}

/// Get an id's connection dependent counts.
#[operation(
    method = GET,
    path = "/api/v2/dependencies/type/{entityType}/id/{entityId}/connections/requiredbycounts",
    output = Json,
    areas = ["dependencies"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetDependenciesTypeEntityTypeIdEntityIdConnectionsRequiredbycounts {
    #[path]
    pub entity_type: String,
    #[path]
    pub entity_id: String,
}

/// Get an id's connection requires.
#[operation(
    method = GET,
    path = "/api/v2/dependencies/type/{entityType}/id/{entityId}/connections/requires",
    output = Json,
    areas = ["dependencies"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetDependenciesTypeEntityTypeIdEntityIdConnectionsRequires {
    #[path]
    pub entity_type: String,
    #[path]
    pub entity_id: String,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub before_source_type: Option<String>,
    #[query]
    pub before_source_id: Option<String>,
    #[query]
    pub after_source_type: Option<String>,
    #[query]
    pub after_source_id: Option<String>,
}
