// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit a social media topic's data ingestion rule Facebook.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/facebook",
    output = models::FacebookDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:facebookDataIngestionRule:add"]
)]
#[derive(Clone)]
pub struct PostSocialmediaTopicDataingestionrulesFacebook {
    #[path]
    pub topic_id: String,
    #[body]
    pub body: Option<Payload<models::FacebookDataIngestionRuleRequest>>,
}

/// Delete a social media topic's data ingestion rule Facebook.
#[operation(
    method = DELETE,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/facebook/{facebookIngestionRuleId}",
    status = 204,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:facebookDataIngestionRule:delete"]
)]
#[derive(Clone)]
pub struct DeleteSocialmediaTopicDataingestionrulesFacebookFacebookIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub facebook_ingestion_rule_id: String,
    #[query(default = false)]
    pub hard_delete: Option<bool>,
}

/// Get a social media topic's data ingestion rule Facebook.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/facebook/{facebookIngestionRuleId}",
    output = models::FacebookDataIngestionRuleResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:facebookDataIngestionRule:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesFacebookFacebookIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub facebook_ingestion_rule_id: String,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Update a social media topic's data ingestion rule Facebook.
#[operation(
    method = PATCH,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/facebook/{facebookIngestionRuleId}",
    output = models::FacebookDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:facebookDataIngestionRule:edit"]
)]
#[derive(Clone)]
pub struct PatchSocialmediaTopicDataingestionrulesFacebookFacebookIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub facebook_ingestion_rule_id: String,
    #[body]
    pub body: Option<Payload<models::DataIngestionRuleStatusPatchRequest>>,
}

/// Replace a social media topic's data ingestion rule Facebook.
#[operation(
    method = PUT,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/facebook/{facebookIngestionRuleId}",
    output = models::FacebookDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:facebookDataIngestionRule:edit"]
)]
#[derive(Clone)]
pub struct PutSocialmediaTopicDataingestionrulesFacebookFacebookIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub facebook_ingestion_rule_id: String,
    #[body]
    pub body: Option<Payload<models::FacebookDataIngestionRuleRequest>>,
}

/// List a data ingestion rule Facebook's versions.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/facebook/{facebookIngestionRuleId}/versions",
    output = models::FacebookDataIngestionRuleVersionResponseEntityListing,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:facebookDataIngestionRule:view"],
    paging(
        item = models::FacebookDataIngestionRuleVersionResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesFacebookFacebookIngestionRuleIdVersions {
    #[path]
    pub topic_id: String,
    #[path]
    pub facebook_ingestion_rule_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Get a data ingestion rule Facebook's version.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/facebook/{facebookIngestionRuleId}/versions/{dataIngestionRuleVersion}",
    output = models::FacebookDataIngestionRuleVersionResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:facebookDataIngestionRule:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesFacebookFacebookIngestionRuleIdVersion {
    #[path]
    pub topic_id: String,
    #[path]
    pub facebook_ingestion_rule_id: String,
    #[path]
    pub data_ingestion_rule_version: String,
    #[query]
    pub include_deleted: Option<bool>,
}
