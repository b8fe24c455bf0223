// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ImportTemplate {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub contact_list_filter: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub contact_list_template: Field<Box<models::DomainEntityRef>>,
    pub custom_list_name_format_value: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub import_status: Field<Box<models::ImportStatus>>,
    pub list_name_format: Field<Open<enums::ImportTemplateListNameFormat>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub splitting_information: Field<Box<models::SplittingInformation>>,
    pub use_splitting_criteria: Field<bool>,
    pub version: Field<i64>,
}

#[model]
pub struct ImportTemplateEntityListing {
    pub entities: Field<Vec<models::ImportTemplate>>,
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
pub struct SplittingInformation {
    pub create_remainder_contact_list: Field<bool>,
    pub criteria: Field<Open<enums::SplittingInformationCriteria>>,
    pub criteria_value: Field<String>,
    pub use_waterfall_rule: Field<bool>,
}
