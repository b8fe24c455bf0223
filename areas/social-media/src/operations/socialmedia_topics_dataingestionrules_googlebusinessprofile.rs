// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Submit a social media topic's data ingestion rule Google business profile.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/googlebusinessprofile",
    output = Json,
    areas = ["social-media"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostSocialmediaTopicDataingestionrulesGooglebusinessprofile {
    #[path]
    pub topic_id: String,
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}

/// Delete a social media topic's data ingestion rule Google business profile.
#[operation(
    method = DELETE,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/googlebusinessprofile/{googleBusinessProfileIngestionRuleId}",
    output = Json,
    areas = ["social-media"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteSocialmediaTopicDataingestionrulesGooglebusinessprofileGoogleBusinessProfileIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub google_business_profile_ingestion_rule_id: String,
    #[query]
    pub hard_delete: Option<bool>,
}

/// Get a social media topic's data ingestion rule Google business profile.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/googlebusinessprofile/{googleBusinessProfileIngestionRuleId}",
    output = Json,
    areas = ["social-media"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesGooglebusinessprofileGoogleBusinessProfileIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub google_business_profile_ingestion_rule_id: String,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Update a social media topic's data ingestion rule Google business profile.
#[operation(
    method = PATCH,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/googlebusinessprofile/{googleBusinessProfileIngestionRuleId}",
    output = Json,
    areas = ["social-media"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PatchSocialmediaTopicDataingestionrulesGooglebusinessprofileGoogleBusinessProfileIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub google_business_profile_ingestion_rule_id: String,
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}

/// Replace a social media topic's data ingestion rule Google business profile.
#[operation(
    method = PUT,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/googlebusinessprofile/{googleBusinessProfileIngestionRuleId}",
    output = Json,
    areas = ["social-media"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PutSocialmediaTopicDataingestionrulesGooglebusinessprofileGoogleBusinessProfileIngestionRuleId {
    #[path]
    pub topic_id: String,
    #[path]
    pub google_business_profile_ingestion_rule_id: String,
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}

/// List a data ingestion rule Google business profile's versions.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/googlebusinessprofile/{googleBusinessProfileIngestionRuleId}/versions",
    output = Json,
    areas = ["social-media"],
    lifecycle = preview,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesGooglebusinessprofileGoogleBusinessProfileIngestionRuleIdVersions {
    #[path]
    pub topic_id: String,
    #[path]
    pub google_business_profile_ingestion_rule_id: String,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub include_deleted: Option<bool>,
}

/// Get a data ingestion rule Google business profile's version.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/topics/{topicId}/dataingestionrules/googlebusinessprofile/{googleBusinessProfileIngestionRuleId}/versions/{dataIngestionRuleVersion}",
    output = Json,
    areas = ["social-media"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetSocialmediaTopicDataingestionrulesGooglebusinessprofileGoogleBusinessProfileIngestionRuleIdVersion {
    #[path]
    pub topic_id: String,
    #[path]
    pub google_business_profile_ingestion_rule_id: String,
    #[path]
    pub data_ingestion_rule_version: String,
    #[query]
    pub include_deleted: Option<bool>,
}
