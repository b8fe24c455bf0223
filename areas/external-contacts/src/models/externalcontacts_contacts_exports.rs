// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ContactsExport {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_completion: Field<Timestamp>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub division_ids: Field<Vec<String>>,
    #[field(read_only)]
    pub download_url: Field<String>,
    pub query_conditions: Field<Box<models::ContactsExportQueryConditions>>,
    #[field(read_only)]
    pub result_row_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::ContactsExportStatus>>,
}

#[model]
pub struct ContactsExportComparisonFieldFilter {
    #[field(required)]
    pub field: Field<Open<enums::ContactsExportComparisonFieldFilterField>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct ContactsExportFieldFilter {
    #[field(required)]
    pub field: Field<Open<enums::ContactsExportFieldFilterField>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct ContactsExportFieldListFilter {
    #[field(required)]
    pub field: Field<Open<enums::ContactsExportFieldListFilterField>>,
    #[field(required, min_items = 1, max_items = 100)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct ContactsExportFilter {
    pub and: Field<Vec<models::ContactsExportFilter>>,
    pub eq: Field<Box<models::ContactsExportFieldFilter>>,
    pub gte: Field<Box<models::ContactsExportComparisonFieldFilter>>,
    pub r#in: Field<Box<models::ContactsExportFieldListFilter>>,
    pub lte: Field<Box<models::ContactsExportComparisonFieldFilter>>,
    pub not: Field<Box<models::ContactsExportFilter>>,
    pub or: Field<Vec<models::ContactsExportFilter>>,
}

#[model]
pub struct ContactsExportListing {
    pub entities: Field<Vec<models::ContactsExport>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct ContactsExportQueryConditions {
    pub filters: Field<Box<models::ContactsExportFilter>>,
    #[field(maximum = 180000000)]
    pub limit: Field<i64>,
}
