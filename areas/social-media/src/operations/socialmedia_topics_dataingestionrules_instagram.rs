// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit a social media topic's data ingestion rule Instagram.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/instagram",
    output = models::InstagramDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:instagramDataIngestionRule:add"]
)]
#[derive(Clone)]
pub struct PostSocialmediaTopicDataingestionrulesInstagram {
    #[path]
    pub topic_id: String,
    #[body]
    pub body: Option<Payload<models::InstagramDataIngestionRuleRequest>>,
}

/// Delete a social media topic's data ingestion rule Instagram.
#[operation(
    method = DELETE,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/instagram/{instagramIngestionRuleId}",
    status = 204,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:instagramDataIngestionRule:delete"]
)]
#[derive(Clone)]
pub struct DeleteSocialmediaTopicDataingestionrulesInstagramInstagramIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub instagram_ingestion_rule_id: String,
    #[query(default = false)]
    pub hard_delete: Option<bool>,
}

/// Get a social media topic's data ingestion rule Instagram.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/instagram/{instagramIngestionRuleId}",
    output = models::InstagramDataIngestionRuleResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:instagramDataIngestionRule:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesInstagramInstagramIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub instagram_ingestion_rule_id: String,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Update a social media topic's data ingestion rule Instagram.
#[operation(
    method = PATCH,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/instagram/{instagramIngestionRuleId}",
    output = models::InstagramDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:instagramDataIngestionRule:edit"]
)]
#[derive(Clone)]
pub struct PatchSocialmediaTopicDataingestionrulesInstagramInstagramIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub instagram_ingestion_rule_id: String,
    #[body]
    pub body: Option<Payload<models::DataIngestionRuleStatusPatchRequest>>,
}

/// Replace a social media topic's data ingestion rule Instagram.
#[operation(
    method = PUT,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/instagram/{instagramIngestionRuleId}",
    output = models::InstagramDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:instagramDataIngestionRule:edit"]
)]
#[derive(Clone)]
pub struct PutSocialmediaTopicDataingestionrulesInstagramInstagramIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub instagram_ingestion_rule_id: String,
    #[body]
    pub body: Option<Payload<models::InstagramDataIngestionRuleRequest>>,
}

/// List a data ingestion rule Instagram's versions.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/instagram/{instagramIngestionRuleId}/versions",
    output = models::InstagramDataIngestionRuleVersionResponseEntityListing,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:instagramDataIngestionRule:view"],
    paging(
        item = models::InstagramDataIngestionRuleVersionResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesInstagramInstagramIngestionRuleIdVersions {
    #[path]
    pub topic_id: String,
    #[path]
    pub instagram_ingestion_rule_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Get a data ingestion rule Instagram's version.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/instagram/{instagramIngestionRuleId}/versions/{dataIngestionRuleVersion}",
    output = models::InstagramDataIngestionRuleVersionResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:instagramDataIngestionRule:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesInstagramInstagramIngestionRuleIdVersion {
    #[path]
    pub topic_id: String,
    #[path]
    pub instagram_ingestion_rule_id: String,
    #[path]
    pub data_ingestion_rule_version: String,
    #[query]
    pub include_deleted: Option<bool>,
}
