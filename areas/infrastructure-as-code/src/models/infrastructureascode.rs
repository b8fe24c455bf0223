// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AcceleratorInput {
    #[field(required)]
    pub accelerator_id: Field<String>,
    pub dry_run: Field<bool>,
    pub parameters: Field<Vec<models::AcceleratorParameter>>,
}

#[model]
pub struct AcceleratorList {
    pub entities: Field<Vec<models::AcceleratorMetadata>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct AcceleratorMetadata {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub classification: Field<String>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub origin: Field<Open<enums::AcceleratorMetadataOrigin>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub tags: Field<Vec<String>>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::AcceleratorMetadataType>>,
}

#[model]
pub struct AcceleratorParameter {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct AcceleratorSpecification {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub classification: Field<String>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub documentation: Field<Vec<models::MetadataDocumentation>>,
    #[field(read_only)]
    pub origin: Field<Open<enums::AcceleratorSpecificationOrigin>>,
    #[field(read_only)]
    pub permissions: Field<Vec<String>>,
    #[field(read_only)]
    pub presentation: Field<Vec<models::MetadataPresentation>>,
    #[field(read_only)]
    pub products: Field<Vec<String>>,
    #[field(read_only)]
    pub results: Field<Box<models::MetadataResults>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub tags: Field<Vec<String>>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::AcceleratorSpecificationType>>,
}

#[model]
pub struct InfrastructureascodeJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub accelerator_id: Field<String>,
    #[field(read_only)]
    pub date_submitted: Field<Timestamp>,
    #[field(required)]
    pub dry_run: Field<bool>,
    #[field(read_only)]
    pub error_info: Field<Box<models::ErrorInfo>>,
    #[field(read_only)]
    pub results: Field<String>,
    #[field(read_only)]
    pub rollback_results: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::InfrastructureascodeJobStatus>>,
    #[field(read_only)]
    pub submitted_by: Field<Box<models::UserReference>>,
}

#[model]
pub struct MetadataDocumentation {
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub location: Field<String>,
}

#[model]
pub struct MetadataPresentation {
    #[field(read_only)]
    pub schema: Field<Box<models::MetadataSchema>>,
    #[field(read_only)]
    pub title: Field<String>,
}

#[model]
pub struct MetadataProperty {
    #[field(read_only)]
    pub default: Field<String>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub displayname: Field<String>,
    #[field(read_only)]
    pub r#enum: Field<Vec<String>>,
    #[field(read_only)]
    pub help: Field<String>,
    #[field(read_only)]
    pub sensitive: Field<String>,
    #[field(read_only)]
    pub r#type: Field<String>,
}

#[model]
pub struct MetadataResultEntity {
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub r#type: Field<String>,
    #[field(read_only)]
    pub visibility: Field<Open<enums::MetadataResultEntityVisibility>>,
}

#[model]
pub struct MetadataResults {
    #[field(read_only)]
    pub entities: Field<Vec<models::MetadataResultEntity>>,
}

#[model]
pub struct MetadataSchema {
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub properties: Field<Vec<Map<models::MetadataProperty>>>,
    #[field(read_only)]
    pub required: Field<Vec<String>>,
    #[field(read_only)]
    pub title: Field<String>,
    #[field(read_only)]
    pub r#type: Field<String>,
}
