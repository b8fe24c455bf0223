// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List flow data tables.
#[operation(
    method = GET,
    path = "/api/v2/flows/datatables",
    output = models::DataTablesDomainEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:datatable:view"],
    paging(
        item = models::DataTable,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsDatatables {
    #[query(values = ["schema"])]
    pub expand: Option<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "id", values = ["id", "name"])]
    pub sort_by: Option<String>,
    #[query(default = "ascending")]
    pub sort_order: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
}

/// Create a flow data table.
#[operation(
    method = POST,
    path = "/api/v2/flows/datatables",
    output = models::DataTable,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:datatable:add"]
)]
#[derive(Clone)]
pub struct PostFlowsDatatables {
    #[body]
    pub body: Payload<models::DataTable>,
}

/// List flow data table division views.
#[operation(
    method = GET,
    path = "/api/v2/flows/datatables/divisionviews",
    output = models::DataTablesDomainEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:datatable:search"],
    paging(
        item = models::DataTable,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsDatatablesDivisionviews {
    #[query(values = ["schema"])]
    pub expand: Option<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "id", values = ["id", "name"])]
    pub sort_by: Option<String>,
    #[query(default = "ascending")]
    pub sort_order: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
}

/// Get a flow data table division view.
#[operation(
    method = GET,
    path = "/api/v2/flows/datatables/divisionviews/{datatableId}",
    output = models::DataTable,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:datatable:search"]
)]
#[derive(Clone)]
pub struct GetFlowsDatatablesDivisionview {
    #[path]
    pub datatable_id: String,
    #[query(values = ["schema"])]
    pub expand: Option<String>,
}

/// Delete a flow data table.
#[operation(
    method = DELETE,
    path = "/api/v2/flows/datatables/{datatableId}",
    status = 204,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:datatable:delete"]
)]
#[derive(Clone)]
pub struct DeleteFlowsDatatable {
    #[path]
    pub datatable_id: String,
    #[query(default = false)]
    pub force: Option<bool>,
}

/// Get a flow data table.
#[operation(
    method = GET,
    path = "/api/v2/flows/datatables/{datatableId}",
    output = models::DataTable,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:datatable:view"]
)]
#[derive(Clone)]
pub struct GetFlowsDatatable {
    #[path]
    pub datatable_id: String,
    #[query(values = ["schema"])]
    pub expand: Option<String>,
}

/// Replace a flow data table.
#[operation(
    method = PUT,
    path = "/api/v2/flows/datatables/{datatableId}",
    output = models::DataTable,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:datatable:edit"]
)]
#[derive(Clone)]
pub struct PutFlowsDatatable {
    #[path]
    pub datatable_id: String,
    #[body]
    pub body: Payload<models::DataTable>,
    #[query(values = ["schema"])]
    pub expand: Option<String>,
}

/// Start an export job for a flow data table.
#[operation(
    method = POST,
    path = "/api/v2/flows/datatables/{datatableId}/export/jobs",
    output = models::DataTableExportJob,
    areas = ["architect"],
    effect = read,
    resend_safe = false,
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:datatable:view", "architect:datatableRow:view"],
    job(
        download = "downloadURI",
        failure = ["Failed"],
        id = ["id"],
        item = models::DataTableExportJob,
        poll = "/api/v2/flows/datatables/{datatableId}/export/jobs/{id}",
        state = ["status"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostFlowsDatatableExportJobs {
    #[path]
    pub datatable_id: String,
}

/// Get a flow data table's export job.
#[operation(
    method = GET,
    path = "/api/v2/flows/datatables/{datatableId}/export/jobs/{exportJobId}",
    output = models::DataTableExportJob,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:datatable:view", "architect:datatableRow:view"]
)]
#[derive(Clone)]
pub struct GetFlowsDatatableExportJob {
    #[path]
    pub datatable_id: String,
    #[path]
    pub export_job_id: String,
}

/// Start an import CSV job for a flow data table.
#[operation(
    method = POST,
    path = "/api/v2/flows/datatables/{datatableId}/import/csv/jobs",
    output = models::DataTableImportJob,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:datatable:edit", "architect:datatableRow:add"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::DataTableImportJob,
        poll = "/api/v2/flows/datatables/{datatableId}/import/jobs/{id}",
        state = ["status"],
        success = ["Succeeded"]
    ),
    upload(headers = "uploadHeaders", url = "uploadURI")
)]
#[derive(Clone)]
pub struct PostFlowsDatatableImportCsvJobs {
    #[path]
    pub datatable_id: String,
    #[body]
    pub body: Payload<models::DataTableImportJob>,
}

/// List a flow data table's import jobs.
#[operation(
    method = GET,
    path = "/api/v2/flows/datatables/{datatableId}/import/jobs",
    output = models::DataTableImportEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:datatable:edit", "architect:datatableRow:view"],
    paging(
        item = models::DataTableImportJob,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsDatatableImportJobs {
    #[path]
    pub datatable_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Start an import job for a flow data table.
#[operation(
    method = POST,
    path = "/api/v2/flows/datatables/{datatableId}/import/jobs",
    output = models::DataTableImportJob,
    areas = ["architect"],
    lifecycle = deprecated,
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:datatable:edit", "architect:datatableRow:add"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::DataTableImportJob,
        poll = "/api/v2/flows/datatables/{datatableId}/import/jobs/{id}",
        state = ["status"],
        success = ["Succeeded"]
    ),
    upload(headers = "uploadHeaders", url = "uploadURI")
)]
#[derive(Clone)]
pub struct PostFlowsDatatableImportJobs {
    #[path]
    pub datatable_id: String,
    #[body]
    pub body: Payload<models::DataTableImportJob>,
}

/// Get a flow data table's import job.
#[operation(
    method = GET,
    path = "/api/v2/flows/datatables/{datatableId}/import/jobs/{importJobId}",
    output = models::DataTableImportJob,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:datatable:view", "architect:datatableRow:view"]
)]
#[derive(Clone)]
pub struct GetFlowsDatatableImportJob {
    #[path]
    pub datatable_id: String,
    #[path]
    pub import_job_id: String,
}

/// List a flow data table's rows.
#[operation(
    method = GET,
    path = "/api/v2/flows/datatables/{datatableId}/rows",
    output = models::DataTableRowEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:datatable:view", "architect:datatableRow:view"],
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsDatatableRows {
    #[path]
    pub datatable_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = true)]
    pub showbrief: Option<bool>,
    #[query(default = "ascending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Add to a flow data table's rows.
#[operation(
    method = POST,
    path = "/api/v2/flows/datatables/{datatableId}/rows",
    output = Map<Json>,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:datatable:add", "architect:datatableRow:add"]
)]
#[derive(Clone)]
pub struct PostFlowsDatatableRows {
    #[path]
    pub datatable_id: String,
    #[body(name = "dataTableRow")]
    pub body: Payload<Map<Json>>,
}

/// Delete a flow data table's row.
#[operation(
    method = DELETE,
    path = "/api/v2/flows/datatables/{datatableId}/rows/{rowId}",
    status = 204,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:datatable:delete", "architect:datatableRow:delete"],
    read_before(query = ["showbrief=false"])
)]
#[derive(Clone)]
pub struct DeleteFlowsDatatableRow {
    #[path]
    pub datatable_id: String,
    #[path]
    pub row_id: String,
}

/// Get a flow data table's row.
#[operation(
    method = GET,
    path = "/api/v2/flows/datatables/{datatableId}/rows/{rowId}",
    output = Map<Json>,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:datatable:view", "architect:datatableRow:view"]
)]
#[derive(Clone)]
pub struct GetFlowsDatatableRow {
    #[path]
    pub datatable_id: String,
    #[path]
    pub row_id: String,
    #[query(default = true)]
    pub showbrief: Option<bool>,
}

/// Replace a flow data table's row.
#[operation(
    method = PUT,
    path = "/api/v2/flows/datatables/{datatableId}/rows/{rowId}",
    output = Map<Json>,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:datatable:edit", "architect:datatableRow:edit"],
    read_before(query = ["showbrief=false"])
)]
#[derive(Clone)]
pub struct PutFlowsDatatableRow {
    #[path]
    pub datatable_id: String,
    #[path]
    pub row_id: String,
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}
