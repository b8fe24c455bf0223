// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct ContactListTemplate {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub attempt_limits: Field<Box<models::DomainEntityRef>>,
    pub automatic_time_zone_mapping: Field<bool>,
    pub column_data_type_specifications: Field<Vec<models::ColumnDataTypeSpecification>>,
    #[field(required)]
    pub column_names: Field<Vec<String>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub email_columns: Field<Vec<models::EmailColumn>>,
    pub phone_columns: Field<Vec<models::ContactPhoneNumberColumn>>,
    pub preview_mode_accepted_values: Field<Vec<String>>,
    pub preview_mode_column_name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub trim_whitespace: Field<bool>,
    pub version: Field<i64>,
    pub whats_app_columns: Field<Vec<models::WhatsAppColumn>>,
    pub zip_code_column_name: Field<String>,
}

#[model]
pub struct ContactListTemplateBulkRetrieveBody {
    #[field(required)]
    pub ids: Field<Vec<String>>,
}

#[model]
pub struct ContactListTemplateEntityListing {
    pub entities: Field<Vec<models::ContactListTemplate>>,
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
