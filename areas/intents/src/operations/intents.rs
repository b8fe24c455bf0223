// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Get an intent assignment external contact.
#[operation(
    method = GET,
    path = "/api/v2/intents/assignments/externalcontacts/{externalContactId}",
    output = models::CustomerIntentAssignmentListing,
    areas = ["intents"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customerIntentAssignments:view"],
    paging(
        item = models::CustomerIntentAssignmentResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntentsAssignmentsExternalcontact {
    #[path]
    pub external_contact_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Submit a customer intent's assignment.
#[operation(
    method = POST,
    path = "/api/v2/intents/assignments/externalcontacts/{externalContactId}/customerintents/{customerIntentId}/assignment",
    output = models::CustomerIntentAssignmentResponse,
    areas = ["intents"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customerIntentAssignments:add"]
)]
#[derive(Clone)]
pub struct PostIntentsAssignmentsExternalcontactCustomerintentAssignment {
    #[path]
    pub external_contact_id: String,
    #[path]
    pub customer_intent_id: String,
    #[body]
    pub body: Payload<models::CustomerIntentAssignmentRequest>,
}

/// List intent categories.
#[operation(
    method = GET,
    path = "/api/v2/intents/categories",
    output = models::IntentsCategoryListing,
    areas = ["intents"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customerIntentTaxonomy:view"],
    paging(
        item = models::IntentsCategory,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntentsCategories {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub query_value: Option<String>,
}

/// Create an intent category.
#[operation(
    method = POST,
    path = "/api/v2/intents/categories",
    output = models::IntentsCategory,
    areas = ["intents"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customerIntentTaxonomy:add"]
)]
#[derive(Clone)]
pub struct PostIntentsCategories {
    #[body]
    pub body: Payload<models::IntentsCategory>,
}

/// Delete an intent category.
#[operation(
    method = DELETE,
    path = "/api/v2/intents/categories/{categoryId}",
    status = 204,
    areas = ["intents"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customerIntentTaxonomy:delete"]
)]
#[derive(Clone)]
pub struct DeleteIntentsCategory {
    #[path]
    pub category_id: String,
}

/// Get an intent category.
#[operation(
    method = GET,
    path = "/api/v2/intents/categories/{categoryId}",
    output = models::IntentsCategory,
    areas = ["intents"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customerIntentTaxonomy:view"]
)]
#[derive(Clone)]
pub struct GetIntentsCategory {
    #[path]
    pub category_id: String,
}

/// Update an intent category.
#[operation(
    method = PATCH,
    path = "/api/v2/intents/categories/{categoryId}",
    output = models::IntentsCategory,
    areas = ["intents"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customerIntentTaxonomy:edit"]
)]
#[derive(Clone)]
pub struct PatchIntentsCategory {
    #[path]
    pub category_id: String,
    #[body]
    pub body: Payload<models::IntentsCategoryPatch>,
}

/// List intent customer intents.
#[operation(
    method = GET,
    path = "/api/v2/intents/customerintents",
    output = models::CustomerIntentListing,
    areas = ["intents"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customerIntentTaxonomy:view"],
    paging(
        item = models::CustomerIntentResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntentsCustomerintents {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub query_value: Option<String>,
    #[query]
    pub category_id: Option<String>,
}

/// Create an intent customer intent.
#[operation(
    method = POST,
    path = "/api/v2/intents/customerintents",
    output = models::CustomerIntentResponse,
    areas = ["intents"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customerIntentTaxonomy:add"]
)]
#[derive(Clone)]
pub struct PostIntentsCustomerintents {
    #[body]
    pub body: Payload<models::CustomerIntent>,
}

/// Retrieve intent customer intents in bulk.
#[operation(
    method = POST,
    path = "/api/v2/intents/customerintents/bulk/retrieve",
    output = Json,
    areas = ["intents"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostIntentsCustomerintentsBulkRetrieve {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete an intent customer intent.
#[operation(
    method = DELETE,
    path = "/api/v2/intents/customerintents/{customerIntentId}",
    status = 204,
    areas = ["intents"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customerIntentTaxonomy:delete"]
)]
#[derive(Clone)]
pub struct DeleteIntentsCustomerintent {
    #[path]
    pub customer_intent_id: String,
}

/// Get an intent customer intent.
#[operation(
    method = GET,
    path = "/api/v2/intents/customerintents/{customerIntentId}",
    output = models::CustomerIntentResponse,
    areas = ["intents"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customerIntentTaxonomy:view"]
)]
#[derive(Clone)]
pub struct GetIntentsCustomerintent {
    #[path]
    pub customer_intent_id: String,
}

/// Update an intent customer intent.
#[operation(
    method = PATCH,
    path = "/api/v2/intents/customerintents/{customerIntentId}",
    output = models::CustomerIntentResponse,
    areas = ["intents"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customerIntentTaxonomy:edit"]
)]
#[derive(Clone)]
pub struct PatchIntentsCustomerintent {
    #[path]
    pub customer_intent_id: String,
    #[body]
    pub body: Payload<models::CustomerIntentPatch>,
}

/// List an intent customer intent's source intents.
#[operation(
    method = GET,
    path = "/api/v2/intents/customerintents/{customerIntentId}/sourceintents",
    output = models::CustomerSourceIntentListing,
    areas = ["intents"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customerIntentTaxonomy:view"],
    paging(
        item = models::CustomerSourceIntent,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntentsCustomerintentSourceintents {
    #[path]
    pub customer_intent_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub query_value: Option<String>,
}

/// Add an intent customer intent's source intents in bulk.
#[operation(
    method = POST,
    path = "/api/v2/intents/customerintents/{customerIntentId}/sourceintents/bulk/add",
    output = models::BulkSourceIntentsResponse,
    areas = ["intents"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customerIntentTaxonomy:edit"]
)]
#[derive(Clone)]
pub struct PostIntentsCustomerintentSourceintentsBulkAdd {
    #[path]
    pub customer_intent_id: String,
    #[body]
    pub body: Payload<models::BulkAddSourceIntentsRequest>,
}

/// Remove an intent customer intent's source intents in bulk.
#[operation(
    method = POST,
    path = "/api/v2/intents/customerintents/{customerIntentId}/sourceintents/bulk/remove",
    output = models::BulkSourceIntentsResponse,
    areas = ["intents"],
    effect = delete,
    resend_safe = false,
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:customerIntentTaxonomy:edit"]
)]
#[derive(Clone)]
pub struct PostIntentsCustomerintentSourceintentsBulkRemove {
    #[path]
    pub customer_intent_id: String,
    #[body]
    pub body: Payload<models::BulkRemoveSourceIntentsRequest>,
}

/// List intent source intents.
#[operation(
    method = GET,
    path = "/api/v2/intents/sourceintents",
    output = models::CustomerSourceIntentListing,
    areas = ["intents"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:customerIntentTaxonomy:view"],
    paging(
        item = models::CustomerSourceIntent,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntentsSourceintents {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(values = ["Bot", "Copilot", "Digitalbot", "Segment", "Topic", "Unknown"])]
    pub r#type: Option<String>,
    #[query]
    pub source_id: Option<String>,
}
