// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DataTable {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    pub schema: Field<Box<models::JsonSchemaDocument>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DataTableExportJob {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub count_records_processed: Field<i64>,
    pub date_completed: Field<Timestamp>,
    pub date_created: Field<Timestamp>,
    #[field(name = "downloadURI", format = "uri")]
    pub download_uri: Field<String>,
    pub error_information: Field<Box<models::ErrorBody>>,
    pub owner: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::DataTableExportJobStatus>>,
}

#[model]
pub struct DataTableImportEntityListing {
    pub entities: Field<Vec<models::DataTableImportJob>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}

#[model]
pub struct DataTableImportJob {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub count_records_deleted: Field<i64>,
    pub count_records_failed: Field<i64>,
    pub count_records_updated: Field<i64>,
    pub date_completed: Field<Timestamp>,
    pub date_created: Field<Timestamp>,
    pub error_information: Field<Box<models::ErrorBody>>,
    pub import_mode: Field<Open<enums::DataTableImportJobImportMode>>,
    pub owner: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::DataTableImportJobStatus>>,
    #[field(read_only)]
    pub upload_headers: Field<Map<String>>,
    #[field(name = "uploadURI", format = "uri")]
    pub upload_uri: Field<String>,
}

#[model]
pub struct DataTableRowEntityListing {
    pub entities: Field<Vec<Map<Json>>>,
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
pub struct DataTablesDomainEntityListing {
    pub entities: Field<Vec<models::DataTable>>,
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
