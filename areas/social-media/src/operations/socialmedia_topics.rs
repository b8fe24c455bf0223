// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List social media topics.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics",
    output = models::SocialTopicWithDataIngestionRuleMetadataResponseEntityListing,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    any_permission = ["socialmedia:topic:view"],
    paging(
        item = models::SocialTopicWithDataIngestionRuleMetadataResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSocialmediaTopics {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub division_ids: Option<Vec<String>>,
    #[query]
    pub include_deleted: Option<bool>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub ids: Option<Vec<String>>,
}

/// Create a social media topic.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/topics",
    output = models::SocialTopicResponse,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:topic:add"]
)]
#[derive(Clone)]
pub struct PostSocialmediaTopics {
    #[body]
    pub body: Option<Payload<models::SocialTopicRequest>>,
}

/// Delete a social media topic.
#[operation(
    method = DELETE,
    path = "/api/v2/socialmedia/topics/{topicId}",
    status = 204,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:topic:delete"]
)]
#[derive(Clone)]
pub struct DeleteSocialmediaTopic {
    #[path]
    pub topic_id: String,
    #[query]
    pub hard_delete: Option<bool>,
}

/// Get a social media topic.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}",
    output = models::SocialTopicWithDataIngestionRuleMetadataResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    any_permission = ["socialmedia:topic:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaTopic {
    #[path]
    pub topic_id: String,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Update a social media topic.
#[operation(
    method = PATCH,
    path = "/api/v2/socialmedia/topics/{topicId}",
    output = models::SocialTopicResponse,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:topic:edit"]
)]
#[derive(Clone)]
pub struct PatchSocialmediaTopic {
    #[path]
    pub topic_id: String,
    #[body]
    pub body: Option<Payload<models::SocialTopicPatchRequest>>,
}
