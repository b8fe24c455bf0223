// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ColumnDataTypeSpecification {
    pub column_data_type: Field<Open<enums::ColumnDataTypeSpecificationColumnDataType>>,
    pub column_name: Field<String>,
    pub max: Field<i64>,
    pub max_length: Field<i64>,
    pub min: Field<i64>,
}

#[model]
pub struct ContactBulkEditRequest {
    pub contact: Field<Box<models::DialerContact>>,
    pub contact_ids: Field<Vec<String>>,
    pub contact_list_filter_id: Field<String>,
    pub criteria: Field<Box<models::ContactBulkSearchCriteria>>,
    #[field(name = "generateDownloadURI")]
    pub generate_download_uri: Field<bool>,
}

#[model]
pub struct ContactBulkSearchCriteria {
    pub clauses: Field<Vec<models::ContactListFilterClause>>,
    pub filter_type: Field<Open<enums::ContactBulkSearchCriteriaFilterType>>,
}

#[model]
pub struct ContactBulkSearchParameters {
    pub contact_list_filter_id: Field<String>,
    pub criteria: Field<Box<models::ContactBulkSearchCriteria>>,
    #[field(name = "generateDownloadURI")]
    pub generate_download_uri: Field<bool>,
}

#[model]
pub struct ContactList {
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
    pub division: Field<Box<models::DomainEntityRef>>,
    pub email_columns: Field<Vec<models::EmailColumn>>,
    #[field(read_only)]
    pub import_status: Field<Box<models::ImportStatus>>,
    pub phone_columns: Field<Vec<models::ContactPhoneNumberColumn>>,
    pub preview_mode_accepted_values: Field<Vec<String>>,
    pub preview_mode_column_name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub size: Field<i64>,
    pub trim_whitespace: Field<bool>,
    pub version: Field<i64>,
    pub whats_app_columns: Field<Vec<models::WhatsAppColumn>>,
    pub zip_code_column_name: Field<String>,
}

#[model]
pub struct ContactListDivisionView {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub column_names: Field<Vec<String>>,
    pub division: Field<Box<models::Division>>,
    pub email_columns: Field<Vec<models::EmailColumn>>,
    #[field(read_only)]
    pub import_status: Field<Box<models::ImportStatus>>,
    pub phone_columns: Field<Vec<models::ContactPhoneNumberColumn>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub size: Field<i64>,
    pub whats_app_columns: Field<Vec<models::WhatsAppColumn>>,
}

#[model]
pub struct ContactListDivisionViewListing {
    pub entities: Field<Vec<models::ContactListDivisionView>>,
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
pub struct ContactListEntityListing {
    pub entities: Field<Vec<models::ContactList>>,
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
pub struct ContactListUploadUrlRequest {
    pub id: Field<String>,
    pub clear_system_data: Field<bool>,
    pub contact_id_name: Field<String>,
    #[field(required)]
    pub content_type: Field<String>,
    pub division_id_for_target_contact_lists: Field<String>,
    pub file_specification_template_id: Field<String>,
    pub import_template_id: Field<String>,
    pub list_name_prefix: Field<String>,
    pub signed_url_timeout_seconds: Field<i64>,
}

#[model]
pub struct ContactListingRequest {
    pub contact_list_filter_id: Field<String>,
    pub contact_sorts: Field<Vec<models::ContactSort>>,
    pub criteria: Field<Box<models::ContactBulkSearchCriteria>>,
    #[field(required)]
    pub page_number: Field<i64>,
    #[field(required)]
    pub page_size: Field<i64>,
}

#[model]
pub struct ContactListingResponse {
    pub contacts_count: Field<i64>,
    pub entities: Field<Vec<models::DialerContact>>,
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
pub struct ContactPhoneNumberColumn {
    pub callable_time_column: Field<String>,
    pub callable_time_column_name: Field<String>,
    #[field(required)]
    pub column_name: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct ContactsBulkOperationJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub completed_records: Field<i64>,
    #[field(name = "downloadURI", read_only)]
    pub download_uri: Field<String>,
    #[field(read_only)]
    pub failure_reason: Field<Box<models::ErrorInfo>>,
    #[field(read_only)]
    pub percent_complete: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::ContactsBulkOperationJobState>>,
    #[field(read_only)]
    pub total_records: Field<i64>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::ContactsBulkOperationJobType>>,
}

#[model]
pub struct ContactsBulkOperationJobListing {
    pub entities: Field<Vec<models::ContactsBulkOperationJob>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct ContactsExportRequest {
    pub contact_ids: Field<Vec<String>>,
    pub contact_list_filter_id: Field<String>,
    pub criteria: Field<Box<models::ContactBulkSearchCriteria>>,
}

#[model]
pub struct EmailColumn {
    #[field(required)]
    pub column_name: Field<String>,
    pub contactable_time_column: Field<String>,
    pub contactable_time_column_name: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct ExportUri {
    pub export_timestamp: Field<Timestamp>,
    pub uri: Field<String>,
}

#[model]
pub struct ImportStatus {
    #[field(required, read_only)]
    pub completed_records: Field<i64>,
    #[field(read_only)]
    pub failure_reason: Field<String>,
    #[field(read_only)]
    pub list_name_prefix: Field<String>,
    #[field(required, read_only)]
    pub percent_complete: Field<i64>,
    #[field(required, read_only)]
    pub state: Field<Open<enums::ImportStatusState>>,
    #[field(read_only)]
    pub target_contact_list_ids: Field<Vec<String>>,
    #[field(required, read_only)]
    pub total_records: Field<i64>,
}

#[model]
pub struct TimeZoneMappingPreview {
    pub contact_list: Field<Box<models::DomainEntityRef>>,
    pub contact_list_size: Field<i64>,
    pub contacts_in_default_window: Field<i64>,
    pub contacts_mapped_to_a_single_zone: Field<i64>,
    pub contacts_mapped_to_a_single_zone_using_zip_code: Field<i64>,
    pub contacts_mapped_to_multiple_zones: Field<i64>,
    pub contacts_mapped_to_multiple_zones_using_zip_code: Field<i64>,
    pub contacts_mapped_using_zip_code: Field<Map<i64>>,
    pub contacts_per_time_zone: Field<Map<i64>>,
}

#[model]
pub struct WhatsAppColumn {
    #[field(required)]
    pub column_name: Field<String>,
    pub contactable_time_column: Field<String>,
    pub contactable_time_column_name: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct WritableDialerContact {
    pub id: Field<String>,
    pub callable: Field<bool>,
    #[field(required)]
    pub contact_list_id: Field<String>,
    pub contactable_status: Field<Map<models::ContactableStatus>>,
    #[field(required)]
    pub data: Field<Map<String>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub latest_email_evaluations: Field<Map<models::MessageEvaluation>>,
    #[field(read_only)]
    pub latest_sms_evaluations: Field<Map<models::MessageEvaluation>>,
    pub latest_whats_app_evaluations: Field<Map<models::MessageEvaluation>>,
    pub phone_number_status: Field<Map<models::PhoneNumberStatus>>,
}
