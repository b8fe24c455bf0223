// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List speech and text analytics categories.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/categories",
    output = models::CategoriesEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:category:view"],
    paging(
        item = models::StaCategory,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsCategories {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query(default = "asc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query(default = "name", values = ["name", "description"])]
    pub sort_by: Option<String>,
    #[query]
    pub ids: Option<Vec<String>>,
}

/// Create a speech and text analytics category.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/categories",
    output = models::StaCategory,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:category:add"]
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsCategories {
    #[body]
    pub body: Payload<models::CategoryRequest>,
}

/// Delete a speech and text analytics category.
#[operation(
    method = DELETE,
    path = "/api/v2/speechandtextanalytics/categories/{categoryId}",
    status = 204,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:category:delete"]
)]
#[derive(Clone)]
pub struct DeleteSpeechandtextanalyticsCategory {
    #[path]
    pub category_id: String,
}

/// Get a speech and text analytics category.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/categories/{categoryId}",
    output = models::StaCategory,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:category:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsCategory {
    #[path]
    pub category_id: String,
}

/// Replace a speech and text analytics category.
#[operation(
    method = PUT,
    path = "/api/v2/speechandtextanalytics/categories/{categoryId}",
    output = models::StaCategory,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:category:edit"]
)]
#[derive(Clone)]
pub struct PutSpeechandtextanalyticsCategory {
    #[path]
    pub category_id: String,
    #[body]
    pub body: Payload<models::CategoryRequest>,
}
