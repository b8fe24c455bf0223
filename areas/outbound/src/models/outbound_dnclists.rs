// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DNCListUploadUrlRequest {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub content_type: Field<String>,
    pub custom_exclusion_columns: Field<String>,
    pub email_columns: Field<String>,
    pub expiration_date_time_column: Field<String>,
    pub phone_columns: Field<String>,
    pub signed_url_timeout_seconds: Field<i64>,
    pub whats_app_columns: Field<String>,
}

#[model]
pub struct DncList {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub campaign_id: Field<String>,
    pub contact_method: Field<Open<enums::DncListContactMethod>>,
    pub custom_exclusion_column: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub division: Field<Box<models::DomainEntityRef>>,
    #[field(unique_items)]
    pub dnc_codes: Field<Vec<String>>,
    #[field(required, read_only)]
    pub dnc_source_type: Field<Open<enums::DncListDncSourceType>>,
    #[field(read_only)]
    pub import_status: Field<Box<models::ImportStatus>>,
    pub license_id: Field<String>,
    pub login_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub size: Field<i64>,
    pub version: Field<i64>,
}

#[model]
pub struct DncListCreate {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub campaign_id: Field<String>,
    pub contact_method: Field<Open<enums::DncListCreateContactMethod>>,
    pub custom_exclusion_column: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub division: Field<Box<models::DomainEntityRef>>,
    #[field(unique_items)]
    pub dnc_codes: Field<Vec<String>>,
    #[field(required)]
    pub dnc_source_type: Field<Open<enums::DncListCreateDncSourceType>>,
    #[field(read_only)]
    pub import_status: Field<Box<models::ImportStatus>>,
    pub license_id: Field<String>,
    pub login_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub size: Field<i64>,
    pub version: Field<i64>,
}

#[model]
pub struct DncListDivisionView {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub contact_method: Field<Open<enums::DncListDivisionViewContactMethod>>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub dnc_source_type: Field<Open<enums::DncListDivisionViewDncSourceType>>,
    #[field(read_only)]
    pub import_status: Field<Box<models::ImportStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub size: Field<i64>,
}

#[model]
pub struct DncListDivisionViewListing {
    pub entities: Field<Vec<models::DncListDivisionView>>,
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
pub struct DncListEntityListing {
    pub entities: Field<Vec<models::DncList>>,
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
pub struct DncPatchCustomExclusionColumnsRequest {
    pub action: Field<Open<enums::DncPatchCustomExclusionColumnsRequestAction>>,
    pub custom_exclusion_column_entries: Field<Vec<String>>,
    pub expiration_date_time: Field<String>,
}

#[model]
pub struct DncPatchEmailsRequest {
    pub action: Field<Open<enums::DncPatchEmailsRequestAction>>,
    pub email_addresses: Field<Vec<String>>,
    pub expiration_date_time: Field<String>,
}

#[model]
pub struct DncPatchPhoneNumbersRequest {
    pub action: Field<Open<enums::DncPatchPhoneNumbersRequestAction>>,
    pub expiration_date_time: Field<String>,
    pub phone_numbers: Field<Vec<String>>,
}

#[model]
pub struct DncPatchWhatsAppNumbersRequest {
    pub action: Field<Open<enums::DncPatchWhatsAppNumbersRequestAction>>,
    pub expiration_date_time: Field<String>,
    pub whats_app_numbers: Field<Vec<String>>,
}
