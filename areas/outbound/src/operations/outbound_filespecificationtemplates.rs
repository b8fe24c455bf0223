// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound file specification templates.
#[operation(
    method = GET,
    path = "/api/v2/outbound/filespecificationtemplates",
    output = models::FileSpecificationTemplateEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:fileSpecificationTemplate:view"],
    paging(
        item = models::FileSpecificationTemplate,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundFilespecificationtemplates {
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
}

/// Create an outbound file specification template.
#[operation(
    method = POST,
    path = "/api/v2/outbound/filespecificationtemplates",
    output = models::FileSpecificationTemplate,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:fileSpecificationTemplate:add"]
)]
#[derive(Clone)]
pub struct PostOutboundFilespecificationtemplates {
    #[body]
    pub body: Payload<models::FileSpecificationTemplate>,
}

/// Delete outbound file specification templates in bulk.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/filespecificationtemplates/bulk",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:fileSpecificationTemplate:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundFilespecificationtemplatesBulk {
    #[query]
    pub id: Vec<String>,
}

/// Delete an outbound file specification template.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/filespecificationtemplates/{fileSpecificationTemplateId}",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:fileSpecificationTemplate:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundFilespecificationtemplate {
    #[path]
    pub file_specification_template_id: String,
}

/// Get an outbound file specification template.
#[operation(
    method = GET,
    path = "/api/v2/outbound/filespecificationtemplates/{fileSpecificationTemplateId}",
    output = models::FileSpecificationTemplate,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:fileSpecificationTemplate:view"]
)]
#[derive(Clone)]
pub struct GetOutboundFilespecificationtemplate {
    #[path]
    pub file_specification_template_id: String,
}

/// Replace an outbound file specification template.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/filespecificationtemplates/{fileSpecificationTemplateId}",
    output = models::FileSpecificationTemplate,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:fileSpecificationTemplate:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundFilespecificationtemplate {
    #[path]
    pub file_specification_template_id: String,
    #[body]
    pub body: Payload<models::FileSpecificationTemplate>,
}
