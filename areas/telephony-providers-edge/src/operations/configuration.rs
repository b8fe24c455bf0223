// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// List configuration schema edge vnext.
#[operation(
    method = GET,
    path = "/api/v2/configuration/schemas/edges/vnext",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired,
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
pub struct GetConfigurationSchemasEdgesVnext {
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}

/// Get a configuration schema edge vnext.
#[operation(
    method = GET,
    path = "/api/v2/configuration/schemas/edges/vnext/{schemaCategory}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired,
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
pub struct GetConfigurationSchemasEdgesVnextSchemaCategory {
    #[path]
    pub schema_category: String,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}

/// Get a configuration schema edge vnext.
#[operation(
    method = GET,
    path = "/api/v2/configuration/schemas/edges/vnext/{schemaCategory}/{schemaType}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired,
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
pub struct GetConfigurationSchemasEdgesVnextSchemaCategorySchemaType {
    #[path]
    pub schema_category: String,
    #[path]
    pub schema_type: String,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}

/// Get a configuration schema edge vnext.
#[operation(
    method = GET,
    path = "/api/v2/configuration/schemas/edges/vnext/{schemaCategory}/{schemaType}/{schemaId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetConfigurationSchemasEdgesVnextSchemaCategorySchemaTypeSchemaId {
    #[path]
    pub schema_category: String,
    #[path]
    pub schema_type: String,
    #[path]
    pub schema_id: String,
}

/// Get a configuration schema edge vnext.
#[operation(
    method = GET,
    path = "/api/v2/configuration/schemas/edges/vnext/{schemaCategory}/{schemaType}/{schemaId}/{extensionType}/{metadataId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetConfigurationSchemasEdgesVnextSchemaCategorySchemaTypeSchemaIdExtensionTypeMetadataId {
    #[path]
    pub schema_category: String,
    #[path]
    pub schema_type: String,
    #[path]
    pub schema_id: String,
    #[path]
    pub extension_type: String,
    #[path]
    pub metadata_id: String,
    #[query]
    pub r#type: Option<String>,
}
