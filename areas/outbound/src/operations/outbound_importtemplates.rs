// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete outbound import templates.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/importtemplates",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:importTemplate:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundImporttemplates {
    #[query]
    pub id: Vec<String>,
}

/// List outbound import templates.
#[operation(
    method = GET,
    path = "/api/v2/outbound/importtemplates",
    output = models::ImportTemplateEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:importTemplate:view"],
    paging(
        item = models::ImportTemplate,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundImporttemplates {
    #[query(default = false)]
    pub include_import_status: Option<bool>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = false)]
    pub allow_empty_result: Option<bool>,
    #[query(
        default = "Prefix",
        values = ["Equals", "RegEx", "Contains", "Prefix", "LessThan", "LessThanEqualTo", "GreaterThan",
            "GreaterThanEqualTo", "BeginsWith", "EndsWith"]
    )]
    pub filter_type: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub contact_list_template_id: Option<String>,
}

/// Create an outbound import template.
#[operation(
    method = POST,
    path = "/api/v2/outbound/importtemplates",
    output = models::ImportTemplate,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:importTemplate:add"]
)]
#[derive(Clone)]
pub struct PostOutboundImporttemplates {
    #[body]
    pub body: Payload<models::ImportTemplate>,
}

/// Add outbound import templates in bulk.
#[operation(
    method = POST,
    path = "/api/v2/outbound/importtemplates/bulk/add",
    output = models::ImportTemplateEntityListing,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:importTemplate:add"]
)]
#[derive(Clone)]
pub struct PostOutboundImporttemplatesBulkAdd {
    #[body]
    pub body: Payload<Vec<models::ImportTemplate>>,
}

/// Delete an outbound import template.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/importtemplates/{importTemplateId}",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:importTemplate:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundImporttemplate {
    #[path]
    pub import_template_id: String,
}

/// Get an outbound import template.
#[operation(
    method = GET,
    path = "/api/v2/outbound/importtemplates/{importTemplateId}",
    output = models::ImportTemplate,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:importTemplate:view"]
)]
#[derive(Clone)]
pub struct GetOutboundImporttemplate {
    #[path]
    pub import_template_id: String,
    #[query(default = false)]
    pub include_import_status: Option<bool>,
}

/// Replace an outbound import template.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/importtemplates/{importTemplateId}",
    output = models::ImportTemplate,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:importTemplate:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundImporttemplate {
    #[path]
    pub import_template_id: String,
    #[body]
    pub body: Payload<models::ImportTemplate>,
}

/// Get an outbound import template's import status.
#[operation(
    method = GET,
    path = "/api/v2/outbound/importtemplates/{importTemplateId}/importstatus",
    output = models::ImportStatus,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:importTemplate:view"]
)]
#[derive(Clone)]
pub struct GetOutboundImporttemplateImportstatus {
    #[path]
    pub import_template_id: String,
    #[query]
    pub list_name_prefix: Option<String>,
}
