// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete outbound contact list templates.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/contactlisttemplates",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactListTemplate:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundContactlisttemplates {
    #[query]
    pub id: Vec<String>,
}

/// List outbound contact list templates.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlisttemplates",
    output = models::ContactListTemplateEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactListTemplate:view"],
    paging(
        item = models::ContactListTemplate,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundContactlisttemplates {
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
    pub time_zone: Option<String>,
}

/// Create an outbound contact list template.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlisttemplates",
    output = models::ContactListTemplate,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactListTemplate:add"]
)]
#[derive(Clone)]
pub struct PostOutboundContactlisttemplates {
    #[body]
    pub body: Payload<models::ContactListTemplate>,
}

/// Add outbound contact list templates in bulk.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlisttemplates/bulk/add",
    output = models::ContactListTemplateEntityListing,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactListTemplate:add"]
)]
#[derive(Clone)]
pub struct PostOutboundContactlisttemplatesBulkAdd {
    #[body]
    pub body: Payload<Vec<models::ContactListTemplate>>,
}

/// Retrieve outbound contact list templates in bulk.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlisttemplates/bulk/retrieve",
    output = models::ContactListTemplateEntityListing,
    areas = ["outbound"],
    effect = read,
    resend_safe = true,
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactListTemplate:view"]
)]
#[derive(Clone)]
pub struct PostOutboundContactlisttemplatesBulkRetrieve {
    #[body]
    pub body: Payload<models::ContactListTemplateBulkRetrieveBody>,
}

/// Delete an outbound contact list template.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/contactlisttemplates/{contactListTemplateId}",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactListTemplate:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundContactlisttemplate {
    #[path]
    pub contact_list_template_id: String,
}

/// Get an outbound contact list template.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlisttemplates/{contactListTemplateId}",
    output = models::ContactListTemplate,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactListTemplate:view"]
)]
#[derive(Clone)]
pub struct GetOutboundContactlisttemplate {
    #[path]
    pub contact_list_template_id: String,
}

/// Replace an outbound contact list template.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/contactlisttemplates/{contactListTemplateId}",
    output = models::ContactListTemplate,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactListTemplate:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundContactlisttemplate {
    #[path]
    pub contact_list_template_id: String,
    #[body]
    pub body: Payload<models::ContactListTemplate>,
}
