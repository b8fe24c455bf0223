// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit a social media topic's data ingestion rule open.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/open",
    output = models::OpenDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:openDataIngestionRule:add"]
)]
#[derive(Clone)]
pub struct PostSocialmediaTopicDataingestionrulesOpen {
    #[path]
    pub topic_id: String,
    #[body]
    pub body: Option<Payload<models::OpenDataIngestionRuleRequest>>,
}

/// Delete a social media topic's data ingestion rule open.
#[operation(
    method = DELETE,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/open/{openId}",
    status = 204,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:openDataIngestionRule:delete"]
)]
#[derive(Clone)]
pub struct DeleteSocialmediaTopicDataingestionrulesOpenOpenId {
    #[path]
    pub topic_id: String,
    #[path]
    pub open_id: String,
    #[query(default = false)]
    pub hard_delete: Option<bool>,
}

/// Get a social media topic's data ingestion rule open.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/open/{openId}",
    output = models::OpenDataIngestionRuleResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:openDataIngestionRule:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesOpenOpenId {
    #[path]
    pub topic_id: String,
    #[path]
    pub open_id: String,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Update a social media topic's data ingestion rule open.
#[operation(
    method = PATCH,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/open/{openId}",
    output = models::OpenDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:openDataIngestionRule:edit"]
)]
#[derive(Clone)]
pub struct PatchSocialmediaTopicDataingestionrulesOpenOpenId {
    #[path]
    pub topic_id: String,
    #[path]
    pub open_id: String,
    #[body]
    pub body: Option<Payload<models::DataIngestionRuleStatusPatchRequest>>,
}

/// Replace a social media topic's data ingestion rule open.
#[operation(
    method = PUT,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/open/{openId}",
    output = models::OpenDataIngestionRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:openDataIngestionRule:edit"]
)]
#[derive(Clone)]
pub struct PutSocialmediaTopicDataingestionrulesOpenOpenId {
    #[path]
    pub topic_id: String,
    #[path]
    pub open_id: String,
    #[body]
    pub body: Option<Payload<models::OpenDataIngestionRuleRequest>>,
}

/// List a data ingestion rule open's versions.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/open/{openId}/versions",
    output = models::OpenDataIngestionRuleVersionResponseEntityListing,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:openDataIngestionRule:view"],
    paging(
        item = models::OpenDataIngestionRuleVersionResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesOpenOpenIdVersions {
    #[path]
    pub topic_id: String,
    #[path]
    pub open_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Get a data ingestion rule open's version.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/open/{openId}/versions/{dataIngestionRuleVersion}",
    output = models::OpenDataIngestionRuleVersionResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:openDataIngestionRule:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesOpenOpenIdVersion {
    #[path]
    pub topic_id: String,
    #[path]
    pub open_id: String,
    #[path]
    pub data_ingestion_rule_version: String,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Add to a data ingestion rule open's messages in bulk.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/open/{ruleId}/messages/bulk",
    output = models::OpenSocialNormalizedMessageEntityListing,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:message:receive"]
)]
#[derive(Clone)]
pub struct PostSocialmediaTopicDataingestionrulesOpenRuleIdMessagesBulk {
    #[path]
    pub topic_id: String,
    #[path]
    pub rule_id: String,
    #[body]
    pub body: Payload<Vec<models::OpenSocialMediaNormalizedMessage>>,
}

/// Add to a data ingestion rule open's reactions in bulk.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/open/{ruleId}/reactions/bulk",
    output = models::OpenSocialReactionsNormalizedEventEntityListing,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:reaction:receive"]
)]
#[derive(Clone)]
pub struct PostSocialmediaTopicDataingestionrulesOpenRuleIdReactionsBulk {
    #[path]
    pub topic_id: String,
    #[path]
    pub rule_id: String,
    #[body]
    pub body: Payload<models::OpenSocialMediaReactionsRequest>,
}
