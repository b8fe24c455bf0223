// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List journey action templates.
#[operation(
    method = GET,
    path = "/api/v2/journey/actiontemplates",
    output = models::ActionTemplateListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:actiontemplate:view"],
    paging(
        item = models::ActionTemplate,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetJourneyActiontemplates {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query(
        values = ["webchat", "webMessagingOffer", "contentOffer", "integrationAction", "architectFlow",
            "openAction"]
    )]
    pub media_type: Option<String>,
    #[query(values = ["Active", "Inactive", "Deleted"])]
    pub state: Option<String>,
    #[query]
    pub query_fields: Option<Vec<String>>,
    #[query]
    pub query_value: Option<String>,
}

/// Create a journey action template.
#[operation(
    method = POST,
    path = "/api/v2/journey/actiontemplates",
    output = models::ActionTemplate,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:actiontemplate:add"]
)]
#[derive(Clone)]
pub struct PostJourneyActiontemplates {
    #[body]
    pub body: Option<Payload<models::ActionTemplate>>,
}

/// Delete a journey action template.
#[operation(
    method = DELETE,
    path = "/api/v2/journey/actiontemplates/{actionTemplateId}",
    status = 204,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:actiontemplate:delete"]
)]
#[derive(Clone)]
pub struct DeleteJourneyActiontemplate {
    #[path]
    pub action_template_id: String,
    #[query]
    pub hard_delete: Option<bool>,
}

/// Get a journey action template.
#[operation(
    method = GET,
    path = "/api/v2/journey/actiontemplates/{actionTemplateId}",
    output = models::ActionTemplate,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:actiontemplate:view"]
)]
#[derive(Clone)]
pub struct GetJourneyActiontemplate {
    #[path]
    pub action_template_id: String,
}

/// Update a journey action template.
#[operation(
    method = PATCH,
    path = "/api/v2/journey/actiontemplates/{actionTemplateId}",
    output = models::ActionTemplate,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:actiontemplate:edit"]
)]
#[derive(Clone)]
pub struct PatchJourneyActiontemplate {
    #[path]
    pub action_template_id: String,
    #[body]
    pub body: Option<Payload<models::PatchActionTemplate>>,
}
