// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound DNC lists.
#[operation(
    method = GET,
    path = "/api/v2/outbound/dnclists",
    output = models::DncListEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:dncList:view"],
    paging(
        item = models::DncList,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundDnclists {
    #[query(default = false)]
    pub include_import_status: Option<bool>,
    #[query(default = false)]
    pub include_size: Option<bool>,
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
    #[query(values = ["rds", "rds_custom", "dnc.com", "gryphon"])]
    pub dnc_source_type: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query]
    pub sort_by: Option<String>,
    #[query(values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Create an outbound DNC list.
#[operation(
    method = POST,
    path = "/api/v2/outbound/dnclists",
    output = models::DncList,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dncList:add"]
)]
#[derive(Clone)]
pub struct PostOutboundDnclists {
    #[body]
    pub body: Payload<models::DncListCreate>,
}

/// List outbound DNC list division views.
#[operation(
    method = GET,
    path = "/api/v2/outbound/dnclists/divisionviews",
    output = models::DncListDivisionViewListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:dncList:search"],
    paging(
        item = models::DncListDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundDnclistsDivisionviews {
    #[query(default = false)]
    pub include_import_status: Option<bool>,
    #[query(default = false)]
    pub include_size: Option<bool>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(
        default = "Prefix",
        values = ["Equals", "RegEx", "Contains", "Prefix", "LessThan", "LessThanEqualTo", "GreaterThan",
            "GreaterThanEqualTo", "BeginsWith", "EndsWith"]
    )]
    pub filter_type: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query(values = ["rds", "rds_custom", "dnc.com", "gryphon"])]
    pub dnc_source_type: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Get an outbound DNC list division view.
#[operation(
    method = GET,
    path = "/api/v2/outbound/dnclists/divisionviews/{dncListId}",
    output = models::DncListDivisionView,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:dncList:search"]
)]
#[derive(Clone)]
pub struct GetOutboundDnclistsDivisionview {
    #[path]
    pub dnc_list_id: String,
    #[query(default = false)]
    pub include_import_status: Option<bool>,
    #[query(default = false)]
    pub include_size: Option<bool>,
}

/// Create an outbound DNC list upload.
#[operation(
    method = POST,
    path = "/api/v2/outbound/dnclists/uploads",
    output = models::UploadUrlResponse,
    areas = ["outbound"],
    scopes = ["upload"],
    any_permission = ["outbound:dncList:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostOutboundDnclistsUploads {
    #[body]
    pub body: Payload<models::DNCListUploadUrlRequest>,
}

/// Delete an outbound DNC list.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/dnclists/{dncListId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dncList:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundDnclist {
    #[path]
    pub dnc_list_id: String,
}

/// Get an outbound DNC list.
#[operation(
    method = GET,
    path = "/api/v2/outbound/dnclists/{dncListId}",
    output = models::DncList,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:dncList:view"]
)]
#[derive(Clone)]
pub struct GetOutboundDnclist {
    #[path]
    pub dnc_list_id: String,
    #[query(default = false)]
    pub include_import_status: Option<bool>,
    #[query(default = false)]
    pub include_size: Option<bool>,
}

/// Replace an outbound DNC list.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/dnclists/{dncListId}",
    output = models::DncList,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dncList:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundDnclist {
    #[path]
    pub dnc_list_id: String,
    #[body]
    pub body: Payload<models::DncList>,
}

/// Delete an outbound DNC list's custom exclusion columns.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/dnclists/{dncListId}/customexclusioncolumns",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundDnclistCustomexclusioncolumns {
    #[path]
    pub dnc_list_id: String,
    #[query(default = false)]
    pub expired_only: Option<bool>,
}

/// Update an outbound DNC list's custom exclusion columns.
#[operation(
    method = PATCH,
    path = "/api/v2/outbound/dnclists/{dncListId}/customexclusioncolumns",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:edit"]
)]
#[derive(Clone)]
pub struct PatchOutboundDnclistCustomexclusioncolumns {
    #[path]
    pub dnc_list_id: String,
    #[body]
    pub body: Payload<models::DncPatchCustomExclusionColumnsRequest>,
}

/// Delete an outbound DNC list's email addresses.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/dnclists/{dncListId}/emailaddresses",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundDnclistEmailaddresses {
    #[path]
    pub dnc_list_id: String,
    #[query(default = false)]
    pub expired_only: Option<bool>,
}

/// Update an outbound DNC list's email addresses.
#[operation(
    method = PATCH,
    path = "/api/v2/outbound/dnclists/{dncListId}/emailaddresses",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:edit"]
)]
#[derive(Clone)]
pub struct PatchOutboundDnclistEmailaddresses {
    #[path]
    pub dnc_list_id: String,
    #[body]
    pub body: Payload<models::DncPatchEmailsRequest>,
}

/// Add to an outbound DNC list's email addresses.
#[operation(
    method = POST,
    path = "/api/v2/outbound/dnclists/{dncListId}/emailaddresses",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:add"]
)]
#[derive(Clone)]
pub struct PostOutboundDnclistEmailaddresses {
    #[path]
    pub dnc_list_id: String,
    #[body]
    pub body: Payload<Vec<String>>,
}

/// Get an outbound DNC list's export.
#[operation(
    method = GET,
    path = "/api/v2/outbound/dnclists/{dncListId}/export",
    output = models::ExportUri,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:dnc:view", "outbound:dncList:view"]
)]
#[derive(Clone)]
pub struct GetOutboundDnclistExport {
    #[path]
    pub dnc_list_id: String,
    #[query(default = "false")]
    pub download: Option<String>,
}

/// Submit an outbound DNC list's export.
#[operation(
    method = POST,
    path = "/api/v2/outbound/dnclists/{dncListId}/export",
    output = models::DomainEntityRef,
    areas = ["outbound"],
    effect = read,
    resend_safe = false,
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:dnc:view", "outbound:dncList:view"],
    job(
        download = "uri",
        item = models::ExportUri,
        pending_statuses = ["400", "404"],
        poll = "/api/v2/outbound/dnclists/{dncListId}/export"
    )
)]
#[derive(Clone)]
pub struct PostOutboundDnclistExport {
    #[path]
    pub dnc_list_id: String,
}

/// Get an outbound DNC list's import status.
#[operation(
    method = GET,
    path = "/api/v2/outbound/dnclists/{dncListId}/importstatus",
    output = models::ImportStatus,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:dncList:view"],
    job(
        failure = ["FAILED"],
        item = models::ImportStatus,
        percent = "percentComplete",
        poll = "/api/v2/outbound/dnclists/{dncListId}/importstatus",
        state = ["state"]
    )
)]
#[derive(Clone)]
pub struct GetOutboundDnclistImportstatus {
    #[path]
    pub dnc_list_id: String,
}

/// Delete an outbound DNC list's phone numbers.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/dnclists/{dncListId}/phonenumbers",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundDnclistPhonenumbers {
    #[path]
    pub dnc_list_id: String,
    #[query(default = false)]
    pub expired_only: Option<bool>,
}

/// Update an outbound DNC list's phone numbers.
#[operation(
    method = PATCH,
    path = "/api/v2/outbound/dnclists/{dncListId}/phonenumbers",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:edit"]
)]
#[derive(Clone)]
pub struct PatchOutboundDnclistPhonenumbers {
    #[path]
    pub dnc_list_id: String,
    #[body]
    pub body: Payload<models::DncPatchPhoneNumbersRequest>,
}

/// Add to an outbound DNC list's phone numbers.
#[operation(
    method = POST,
    path = "/api/v2/outbound/dnclists/{dncListId}/phonenumbers",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:add"]
)]
#[derive(Clone)]
pub struct PostOutboundDnclistPhonenumbers {
    #[path]
    pub dnc_list_id: String,
    #[body]
    pub body: Payload<Vec<String>>,
    #[query]
    pub expiration_date_time: Option<String>,
}

/// Delete an outbound DNC list's WhatsApp numbers.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/dnclists/{dncListId}/whatsappnumbers",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundDnclistWhatsappnumbers {
    #[path]
    pub dnc_list_id: String,
    #[query(default = false)]
    pub expired_only: Option<bool>,
}

/// Update an outbound DNC list's WhatsApp numbers.
#[operation(
    method = PATCH,
    path = "/api/v2/outbound/dnclists/{dncListId}/whatsappnumbers",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:dnc:edit"]
)]
#[derive(Clone)]
pub struct PatchOutboundDnclistWhatsappnumbers {
    #[path]
    pub dnc_list_id: String,
    #[body]
    pub body: Payload<models::DncPatchWhatsAppNumbersRequest>,
}
