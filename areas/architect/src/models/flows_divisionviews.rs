// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct FlowDivisionView {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub debug_version: Field<Box<models::FlowVersion>>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    pub input_schema: Field<Box<models::JsonSchemaDocument>>,
    pub output_schema: Field<Box<models::JsonSchemaDocument>>,
    pub published_version: Field<Box<models::FlowVersion>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub supported_languages: Field<Vec<models::SupportedLanguage>>,
    pub r#type: Field<Open<enums::FlowDivisionViewType>>,
}

#[model]
pub struct FlowDivisionViewEntityListing {
    pub entities: Field<Vec<models::FlowDivisionView>>,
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
