// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List flow division views.
#[operation(
    method = GET,
    path = "/api/v2/flows/divisionviews",
    output = models::FlowDivisionViewEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:flow:search"],
    paging(
        item = models::FlowDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsDivisionviews {
    #[query(
        values = ["bot", "commonmodule", "digitalbot", "emailsend", "inboundcall", "inboundchat",
            "inboundemail", "inboundshortmessage", "outboundcall", "inqueuecall", "inqueueemail",
            "inqueueshortmessage", "speech", "securecall", "surveyinvite", "voice", "voicemail", "voicesurvey",
            "workflow", "workitem"]
    )]
    pub r#type: Option<Vec<String>>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "id")]
    pub sort_by: Option<String>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub publish_version_id: Option<String>,
    #[query]
    pub published_after: Option<String>,
    #[query]
    pub published_before: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query(default = false)]
    pub include_schemas: Option<bool>,
}
