// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a social media topic's data ingestion rules.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules",
    output = models::DataIngestionRuleResponseEntityListing,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    any_permission = ["socialmedia:topic:view"],
    paging(
        item = models::DataIngestionRuleResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrules {
    #[path]
    pub topic_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub include_deleted: Option<bool>,
}
