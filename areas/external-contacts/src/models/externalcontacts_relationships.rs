// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct RelationshipsExport {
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
    pub query_conditions: Field<Box<models::RelationshipsExportQueryConditions>>,
    #[field(read_only)]
    pub result_row_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::RelationshipsExportStatus>>,
}

#[model]
pub struct RelationshipsExportComparisonFieldFilter {
    #[field(required)]
    pub field: Field<Open<enums::RelationshipsExportComparisonFieldFilterField>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct RelationshipsExportFieldFilter {
    #[field(required)]
    pub field: Field<Open<enums::RelationshipsExportFieldFilterField>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct RelationshipsExportFieldListFilter {
    #[field(required)]
    pub field: Field<Open<enums::RelationshipsExportFieldListFilterField>>,
    #[field(required, min_items = 1, max_items = 100)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct RelationshipsExportFilter {
    pub and: Field<Vec<models::RelationshipsExportFilter>>,
    pub eq: Field<Box<models::RelationshipsExportFieldFilter>>,
    pub gte: Field<Box<models::RelationshipsExportComparisonFieldFilter>>,
    pub r#in: Field<Box<models::RelationshipsExportFieldListFilter>>,
    pub lte: Field<Box<models::RelationshipsExportComparisonFieldFilter>>,
    pub not: Field<Box<models::RelationshipsExportFilter>>,
    pub or: Field<Vec<models::RelationshipsExportFilter>>,
}

#[model]
pub struct RelationshipsExportListing {
    pub entities: Field<Vec<models::RelationshipsExport>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct RelationshipsExportQueryConditions {
    pub filters: Field<Box<models::RelationshipsExportFilter>>,
    #[field(maximum = 180000000)]
    pub limit: Field<i64>,
}
