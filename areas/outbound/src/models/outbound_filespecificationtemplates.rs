// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Column {
    pub column_name: Field<String>,
    pub column_number: Field<i64>,
    pub length: Field<i64>,
    pub start_position: Field<i64>,
}

#[model]
pub struct FileSpecificationTemplate {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub column_information: Field<Vec<models::Column>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub delimiter: Field<Open<enums::FileSpecificationTemplateDelimiter>>,
    pub delimiter_value: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub format: Field<Open<enums::FileSpecificationTemplateFormat>>,
    pub header: Field<bool>,
    pub number_of_heading_lines_skipped: Field<i64>,
    pub number_of_trailing_lines_skipped: Field<i64>,
    pub preprocessing_rules: Field<Vec<models::PreprocessingRule>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct FileSpecificationTemplateEntityListing {
    pub entities: Field<Vec<models::FileSpecificationTemplate>>,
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
pub struct PreprocessingRule {
    pub find: Field<String>,
    pub global: Field<bool>,
    pub ignore_case: Field<bool>,
    pub replace_with: Field<String>,
}
