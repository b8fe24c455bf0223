// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Delete outbound contact lists.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/contactlists",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactList:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundContactlists {
    #[query]
    pub id: Vec<String>,
}

/// List outbound contact lists.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlists",
    output = models::ContactListEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactList:view"],
    paging(
        item = models::ContactList,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundContactlists {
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
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub time_zone: Option<String>,
    #[query]
    pub date_expiration: Option<Vec<String>>,
}

/// Create an outbound contact list.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlists",
    output = models::ContactList,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactList:add"]
)]
#[derive(Clone)]
pub struct PostOutboundContactlists {
    #[body]
    pub body: Payload<models::ContactList>,
}

/// Update outbound contact lists in bulk.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlists/bulk/update",
    output = Json,
    areas = ["outbound"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostOutboundContactlistsBulkUpdate {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// List outbound contact list division views.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlists/divisionviews",
    output = models::ContactListDivisionViewListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:contactList:search"],
    paging(
        item = models::ContactListDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundContactlistsDivisionviews {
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
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Get an outbound contact list division view.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlists/divisionviews/{contactListId}",
    output = models::ContactListDivisionView,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:contactList:search"]
)]
#[derive(Clone)]
pub struct GetOutboundContactlistsDivisionview {
    #[path]
    pub contact_list_id: String,
    #[query(default = false)]
    pub include_import_status: Option<bool>,
    #[query(default = false)]
    pub include_size: Option<bool>,
}

/// Create an outbound contact list upload.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlists/uploads",
    output = models::UploadUrlResponse,
    areas = ["outbound"],
    scopes = ["upload"],
    any_permission = ["outbound:contactList:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostOutboundContactlistsUploads {
    #[body]
    pub body: Payload<models::ContactListUploadUrlRequest>,
}

/// Delete an outbound contact list.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/contactlists/{contactListId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactList:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundContactlist {
    #[path]
    pub contact_list_id: String,
}

/// Get an outbound contact list.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlists/{contactListId}",
    output = models::ContactList,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactList:view"]
)]
#[derive(Clone)]
pub struct GetOutboundContactlist {
    #[path]
    pub contact_list_id: String,
    #[query(default = false)]
    pub include_import_status: Option<bool>,
    #[query(default = false)]
    pub include_size: Option<bool>,
}

/// Replace an outbound contact list.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/contactlists/{contactListId}",
    output = models::ContactList,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contactList:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundContactlist {
    #[path]
    pub contact_list_id: String,
    #[body]
    pub body: Payload<models::ContactList>,
}

/// Clear an outbound contact list.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlists/{contactListId}/clear",
    status = 204,
    areas = ["outbound"],
    effect = delete,
    resend_safe = false,
    scopes = ["outbound"],
    any_permission = ["outbound:contact:delete"]
)]
#[derive(Clone)]
pub struct PostOutboundContactlistClear {
    #[path]
    pub contact_list_id: String,
}

/// Delete an outbound contact list's contacts.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contact:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundContactlistContacts {
    #[path]
    pub contact_list_id: String,
    #[query]
    pub contact_ids: Vec<String>,
}

/// Add to an outbound contact list's contacts.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts",
    output = Vec<models::DialerContact>,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contact:add"]
)]
#[derive(Clone)]
pub struct PostOutboundContactlistContacts {
    #[path]
    pub contact_list_id: String,
    #[body]
    pub body: Payload<Vec<models::WritableDialerContact>>,
    #[query]
    pub priority: Option<bool>,
    #[query]
    pub clear_system_data: Option<bool>,
    #[query]
    pub do_not_queue: Option<bool>,
}

/// Add to an outbound contact list's contacts in bulk.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts/bulk",
    output = Vec<models::DialerContact>,
    areas = ["outbound"],
    effect = read,
    resend_safe = true,
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contact:view"]
)]
#[derive(Clone)]
pub struct PostOutboundContactlistContactsBulk {
    #[path]
    pub contact_list_id: String,
    #[body]
    pub body: Payload<Vec<String>>,
}

/// List an outbound contact list's contact jobs in bulk.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts/bulk/jobs",
    output = models::ContactsBulkOperationJobListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactList:view"]
)]
#[derive(Clone)]
pub struct GetOutboundContactlistContactsBulkJobs {
    #[path]
    pub contact_list_id: String,
}

/// Get an outbound contact list's contact job in bulk.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts/bulk/jobs/{jobId}",
    output = models::ContactsBulkOperationJob,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactList:view"]
)]
#[derive(Clone)]
pub struct GetOutboundContactlistContactsBulkJob {
    #[path]
    pub contact_list_id: String,
    #[path]
    pub job_id: String,
}

/// Remove an outbound contact list's contacts in bulk.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts/bulk/remove",
    output = models::ContactsBulkOperationJob,
    areas = ["outbound"],
    effect = delete,
    resend_safe = false,
    scopes = ["outbound"],
    any_permission = ["outbound:contact:delete"],
    job(
        download = "downloadURI",
        failure = ["Failed"],
        id = ["id"],
        item = models::ContactsBulkOperationJob,
        poll = "/api/v2/outbound/contactlists/{contactListId}/contacts/bulk/jobs/{id}",
        state = ["state"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostOutboundContactlistContactsBulkRemove {
    #[path]
    pub contact_list_id: String,
    #[body]
    pub body: Payload<models::ContactBulkSearchParameters>,
}

/// Update an outbound contact list's contacts in bulk.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts/bulk/update",
    output = models::ContactsBulkOperationJob,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contact:edit"],
    job(
        download = "downloadURI",
        failure = ["Failed"],
        id = ["id"],
        item = models::ContactsBulkOperationJob,
        poll = "/api/v2/outbound/contactlists/{contactListId}/contacts/bulk/jobs/{id}",
        state = ["state"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostOutboundContactlistContactsBulkUpdate {
    #[path]
    pub contact_list_id: String,
    #[body]
    pub body: Payload<models::ContactBulkEditRequest>,
}

/// Search an outbound contact list's contacts.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts/search",
    output = models::ContactListingResponse,
    areas = ["outbound"],
    effect = read,
    resend_safe = true,
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contact:view"],
    paging(
        item = models::DialerContact,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostOutboundContactlistContactsSearch {
    #[path]
    pub contact_list_id: String,
    #[body]
    pub body: Payload<models::ContactListingRequest>,
}

/// Delete an outbound contact list's contact.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts/{contactId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contact:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundContactlistContact {
    #[path]
    pub contact_list_id: String,
    #[path]
    pub contact_id: String,
}

/// Get an outbound contact list's contact.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts/{contactId}",
    output = models::DialerContact,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contact:view"]
)]
#[derive(Clone)]
pub struct GetOutboundContactlistContact {
    #[path]
    pub contact_list_id: String,
    #[path]
    pub contact_id: String,
}

/// Replace an outbound contact list's contact.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/contactlists/{contactListId}/contacts/{contactId}",
    output = models::DialerContact,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:contact:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundContactlistContact {
    #[path]
    pub contact_list_id: String,
    #[path]
    pub contact_id: String,
    #[body]
    pub body: Payload<models::DialerContact>,
}

/// Get an outbound contact list's export.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlists/{contactListId}/export",
    output = models::ExportUri,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:contact:view", "outbound:contactList:view"]
)]
#[derive(Clone)]
pub struct GetOutboundContactlistExport {
    #[path]
    pub contact_list_id: String,
    #[query(default = "false")]
    pub download: Option<String>,
}

/// Submit an outbound contact list's export.
#[operation(
    method = POST,
    path = "/api/v2/outbound/contactlists/{contactListId}/export",
    output = models::DomainEntityRef,
    areas = ["outbound"],
    effect = read,
    resend_safe = false,
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:contact:view", "outbound:contactList:view"],
    job(
        download = "uri",
        item = models::ExportUri,
        pending_statuses = ["400", "404"],
        poll = "/api/v2/outbound/contactlists/{contactListId}/export"
    )
)]
#[derive(Clone)]
pub struct PostOutboundContactlistExport {
    #[path]
    pub contact_list_id: String,
    #[body]
    pub body: Option<Payload<models::ContactsExportRequest>>,
}

/// Get an outbound contact list's import status.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlists/{contactListId}/importstatus",
    output = models::ImportStatus,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactList:view"],
    job(
        failure = ["FAILED"],
        item = models::ImportStatus,
        percent = "percentComplete",
        poll = "/api/v2/outbound/contactlists/{contactListId}/importstatus",
        state = ["state"]
    )
)]
#[derive(Clone)]
pub struct GetOutboundContactlistImportstatus {
    #[path]
    pub contact_list_id: String,
}

/// Get an outbound contact list's time zone mapping preview.
#[operation(
    method = GET,
    path = "/api/v2/outbound/contactlists/{contactListId}/timezonemappingpreview",
    output = models::TimeZoneMappingPreview,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:contactList:view"]
)]
#[derive(Clone)]
pub struct GetOutboundContactlistTimezonemappingpreview {
    #[path]
    pub contact_list_id: String,
}
