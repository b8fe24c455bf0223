// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct AddressableLicenseDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct LicenseAssignmentRequest {
    #[field(required)]
    pub license_id: Field<String>,
    #[field(required, unique_items)]
    pub user_ids_add: Field<Vec<String>>,
    #[field(required, unique_items)]
    pub user_ids_remove: Field<Vec<String>>,
}

#[model]
pub struct LicenseBatchAssignmentRequest {
    #[field(required)]
    pub assignments: Field<Vec<models::LicenseAssignmentRequest>>,
}

#[model]
pub struct LicenseDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(unique_items)]
    pub comprises: Field<Vec<models::LicenseDefinition>>,
    pub description: Field<String>,
    pub permissions: Field<Box<models::Permissions>>,
    #[field(unique_items)]
    pub prerequisites: Field<Vec<models::AddressableLicenseDefinition>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct LicenseOrgToggle {
    pub enabled: Field<bool>,
    pub feature_name: Field<String>,
}

#[model]
pub struct LicenseUpdateStatus {
    pub license_id: Field<String>,
    pub result: Field<String>,
    pub user_id: Field<String>,
}

#[model]
pub struct LicenseUser {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(unique_items)]
    pub licenses: Field<Vec<models::LicenseDefinition>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Permissions {
    #[field(required)]
    pub ids: Field<Vec<String>>,
}

#[model]
pub struct UserLicenses {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(unique_items)]
    pub licenses: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UserLicensesEntityListing {
    pub entities: Field<Vec<models::UserLicenses>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}
