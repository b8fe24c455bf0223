// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct NotesExport {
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
    pub query_conditions: Field<Box<models::NotesExportQueryConditions>>,
    #[field(read_only)]
    pub result_row_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::NotesExportStatus>>,
}

#[model]
pub struct NotesExportComparisonFieldFilter {
    #[field(required)]
    pub field: Field<Open<enums::NotesExportComparisonFieldFilterField>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct NotesExportFieldFilter {
    #[field(required)]
    pub field: Field<Open<enums::NotesExportFieldFilterField>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct NotesExportFieldListFilter {
    #[field(required)]
    pub field: Field<Open<enums::NotesExportFieldListFilterField>>,
    #[field(required, min_items = 1, max_items = 100)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct NotesExportFilter {
    pub and: Field<Vec<models::NotesExportFilter>>,
    pub eq: Field<Box<models::NotesExportFieldFilter>>,
    pub gte: Field<Box<models::NotesExportComparisonFieldFilter>>,
    pub r#in: Field<Box<models::NotesExportFieldListFilter>>,
    pub lte: Field<Box<models::NotesExportComparisonFieldFilter>>,
    pub not: Field<Box<models::NotesExportFilter>>,
    pub or: Field<Vec<models::NotesExportFilter>>,
}

#[model]
pub struct NotesExportListing {
    pub entities: Field<Vec<models::NotesExport>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct NotesExportQueryConditions {
    pub filters: Field<Box<models::NotesExportFilter>>,
    #[field(maximum = 180000000)]
    pub limit: Field<i64>,
}
