// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List journey external event configurations.
#[operation(
    method = GET,
    path = "/api/v2/journey/externalevents/configurations",
    output = models::ExternalEventsConfigurationListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:externalEventsConfiguration:view"],
    paging(
        item = models::ExternalEventsConfiguration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetJourneyExternaleventsConfigurations {
    #[query(default = 20, minimum = 1, maximum = 20)]
    pub page_size: Option<i64>,
    #[query(default = 1, minimum = 1)]
    pub page_number: Option<i64>,
}

/// Create a journey external event configuration.
#[operation(
    method = POST,
    path = "/api/v2/journey/externalevents/configurations",
    output = models::ExternalEventsConfiguration,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:externalEventsConfiguration:add"]
)]
#[derive(Clone)]
pub struct PostJourneyExternaleventsConfigurations {
    #[body]
    pub body: Option<Payload<models::CreateExternalEventsConfigurationRequest>>,
}

/// Delete a journey external event configuration.
#[operation(
    method = DELETE,
    path = "/api/v2/journey/externalevents/configurations/{configId}",
    status = 204,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:externalEventsConfiguration:delete"]
)]
#[derive(Clone)]
pub struct DeleteJourneyExternaleventsConfiguration {
    #[path]
    pub config_id: String,
}

/// Get a journey external event configuration.
#[operation(
    method = GET,
    path = "/api/v2/journey/externalevents/configurations/{configId}",
    output = models::ExternalEventsConfiguration,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:externalEventsConfiguration:view"]
)]
#[derive(Clone)]
pub struct GetJourneyExternaleventsConfiguration {
    #[path]
    pub config_id: String,
}

/// Update a journey external event configuration.
#[operation(
    method = PATCH,
    path = "/api/v2/journey/externalevents/configurations/{configId}",
    output = models::ExternalEventsConfiguration,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:externalEventsConfiguration:edit"]
)]
#[derive(Clone)]
pub struct PatchJourneyExternaleventsConfiguration {
    #[path]
    pub config_id: String,
    #[body]
    pub body: Option<Payload<models::UpdateExternalEventsConfigurationRequest>>,
}

/// Add to a journey external event configuration's events.
#[operation(
    method = POST,
    path = "/api/v2/journey/externalevents/configurations/{configurationId}/events",
    output = models::ExternalEventsResponse,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:externalEventsEvent:add"]
)]
#[derive(Clone)]
pub struct PostJourneyExternaleventsConfigurationEvents {
    #[path]
    pub configuration_id: String,
    #[body]
    pub body: Option<Payload<models::ExternalEventsRequest>>,
}

/// List journey external event schemas.
#[operation(
    method = GET,
    path = "/api/v2/journey/externalevents/schemas",
    output = models::JourneyExternalEventsSchemaListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:externalEventsSchema:view"]
)]
#[derive(Clone)]
pub struct GetJourneyExternaleventsSchemas {}

/// Create a journey external event schema.
#[operation(
    method = POST,
    path = "/api/v2/journey/externalevents/schemas",
    output = models::JourneyExternalEventsSchema,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:externalEventsSchema:add"]
)]
#[derive(Clone)]
pub struct PostJourneyExternaleventsSchemas {
    #[body]
    pub body: Payload<models::JourneyJsonSchemaRequest>,
}

/// List journey external event schema core types.
#[operation(
    method = GET,
    path = "/api/v2/journey/externalevents/schemas/coretypes",
    output = models::CoretypeListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:externalEventsSchema:view"]
)]
#[derive(Clone)]
pub struct GetJourneyExternaleventsSchemasCoretypes {}

/// Get a journey external event schema core type.
#[operation(
    method = GET,
    path = "/api/v2/journey/externalevents/schemas/coretypes/{coreTypeName}",
    output = models::Coretype,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:externalEventsSchema:view"]
)]
#[derive(Clone)]
pub struct GetJourneyExternaleventsSchemasCoretype {
    #[path]
    pub core_type_name: String,
}

/// Get journey external event schema limits.
#[operation(
    method = GET,
    path = "/api/v2/journey/externalevents/schemas/limits",
    output = models::SchemaQuantityLimits,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:externalEventsSchema:view"]
)]
#[derive(Clone)]
pub struct GetJourneyExternaleventsSchemasLimits {}

/// Delete a journey external event schema.
#[operation(
    method = DELETE,
    path = "/api/v2/journey/externalevents/schemas/{schemaId}",
    status = 204,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:externalEventsSchema:delete"]
)]
#[derive(Clone)]
pub struct DeleteJourneyExternaleventsSchema {
    #[path]
    pub schema_id: String,
}

/// Get a journey external event schema.
#[operation(
    method = GET,
    path = "/api/v2/journey/externalevents/schemas/{schemaId}",
    output = models::JourneyExternalEventsSchema,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:externalEventsSchema:view"]
)]
#[derive(Clone)]
pub struct GetJourneyExternaleventsSchema {
    #[path]
    pub schema_id: String,
}

/// Replace a journey external event schema.
#[operation(
    method = PUT,
    path = "/api/v2/journey/externalevents/schemas/{schemaId}",
    output = models::JourneyExternalEventsSchema,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:externalEventsSchema:edit"]
)]
#[derive(Clone)]
pub struct PutJourneyExternaleventsSchema {
    #[path]
    pub schema_id: String,
    #[body]
    pub body: Payload<models::JourneySchemaUpdateRequest>,
}

/// List a journey external event schema's versions.
#[operation(
    method = GET,
    path = "/api/v2/journey/externalevents/schemas/{schemaId}/versions",
    output = models::JourneyExternalEventsSchemaListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:externalEventsSchema:view"]
)]
#[derive(Clone)]
pub struct GetJourneyExternaleventsSchemaVersions {
    #[path]
    pub schema_id: String,
}

/// Get a journey external event schema's version.
#[operation(
    method = GET,
    path = "/api/v2/journey/externalevents/schemas/{schemaId}/versions/{versionId}",
    output = models::JourneyExternalEventsSchema,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:externalEventsSchema:view"]
)]
#[derive(Clone)]
pub struct GetJourneyExternaleventsSchemaVersion {
    #[path]
    pub schema_id: String,
    #[path]
    pub version_id: String,
}
