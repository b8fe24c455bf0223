// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct OrganizationsExport {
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
    pub query_conditions: Field<Box<models::OrganizationsExportQueryConditions>>,
    #[field(read_only)]
    pub result_row_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::OrganizationsExportStatus>>,
}

#[model]
pub struct OrganizationsExportComparisonFieldFilter {
    #[field(required)]
    pub field: Field<Open<enums::OrganizationsExportComparisonFieldFilterField>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct OrganizationsExportFieldFilter {
    #[field(required)]
    pub field: Field<Open<enums::OrganizationsExportFieldFilterField>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct OrganizationsExportFieldListFilter {
    #[field(required)]
    pub field: Field<Open<enums::OrganizationsExportFieldListFilterField>>,
    #[field(required, min_items = 1, max_items = 100)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct OrganizationsExportFilter {
    pub and: Field<Vec<models::OrganizationsExportFilter>>,
    pub eq: Field<Box<models::OrganizationsExportFieldFilter>>,
    pub gte: Field<Box<models::OrganizationsExportComparisonFieldFilter>>,
    pub r#in: Field<Box<models::OrganizationsExportFieldListFilter>>,
    pub lte: Field<Box<models::OrganizationsExportComparisonFieldFilter>>,
    pub not: Field<Box<models::OrganizationsExportFilter>>,
    pub or: Field<Vec<models::OrganizationsExportFilter>>,
}

#[model]
pub struct OrganizationsExportListing {
    pub entities: Field<Vec<models::OrganizationsExport>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct OrganizationsExportQueryConditions {
    pub filters: Field<Box<models::OrganizationsExportFilter>>,
    #[field(maximum = 180000000)]
    pub limit: Field<i64>,
}
