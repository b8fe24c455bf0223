// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit a social media topic's data ingestion rule Twitter.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/twitter",
    output = models::TwitterDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:twitterDataIngestionRule:add"]
)]
#[derive(Clone)]
pub struct PostSocialmediaTopicDataingestionrulesTwitter {
    #[path]
    pub topic_id: String,
    #[body]
    pub body: Option<Payload<models::TwitterDataIngestionRuleRequest>>,
}

/// Delete a social media topic's data ingestion rule Twitter.
#[operation(
    method = DELETE,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/twitter/{twitterIngestionRuleId}",
    status = 204,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:twitterDataIngestionRule:delete"]
)]
#[derive(Clone)]
pub struct DeleteSocialmediaTopicDataingestionrulesTwitterTwitterIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub twitter_ingestion_rule_id: String,
    #[query(default = false)]
    pub hard_delete: Option<bool>,
}

/// Get a social media topic's data ingestion rule Twitter.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/twitter/{twitterIngestionRuleId}",
    output = models::TwitterDataIngestionRuleResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:twitterDataIngestionRule:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesTwitterTwitterIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub twitter_ingestion_rule_id: String,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Update a social media topic's data ingestion rule Twitter.
#[operation(
    method = PATCH,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/twitter/{twitterIngestionRuleId}",
    output = models::TwitterDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:twitterDataIngestionRule:edit"]
)]
#[derive(Clone)]
pub struct PatchSocialmediaTopicDataingestionrulesTwitterTwitterIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub twitter_ingestion_rule_id: String,
    #[body]
    pub body: Option<Payload<models::DataIngestionRuleStatusPatchRequest>>,
}

/// Replace a social media topic's data ingestion rule Twitter.
#[operation(
    method = PUT,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/twitter/{twitterIngestionRuleId}",
    output = models::TwitterDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:twitterDataIngestionRule:edit"]
)]
#[derive(Clone)]
pub struct PutSocialmediaTopicDataingestionrulesTwitterTwitterIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub twitter_ingestion_rule_id: String,
    #[body]
    pub body: Option<Payload<models::TwitterDataIngestionRuleRequest>>,
}

/// List a data ingestion rule Twitter's versions.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/twitter/{twitterIngestionRuleId}/versions",
    output = models::TwitterDataIngestionRuleVersionResponseEntityListing,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:twitterDataIngestionRule:view"],
    paging(
        item = models::TwitterDataIngestionRuleVersionResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesTwitterTwitterIngestionRuleIdVersions {
    #[path]
    pub topic_id: String,
    #[path]
    pub twitter_ingestion_rule_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Get a data ingestion rule Twitter's version.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/twitter/{twitterIngestionRuleId}/versions/{dataIngestionRuleVersion}",
    output = models::TwitterDataIngestionRuleVersionResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:twitterDataIngestionRule:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesTwitterTwitterIngestionRuleIdVersion {
    #[path]
    pub topic_id: String,
    #[path]
    pub twitter_ingestion_rule_id: String,
    #[path]
    pub data_ingestion_rule_version: String,
    #[query]
    pub include_deleted: Option<bool>,
}
