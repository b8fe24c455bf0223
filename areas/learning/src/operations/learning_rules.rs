// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query learning rules.
#[operation(
    method = POST,
    path = "/api/v2/learning/rules/query",
    output = models::LearningAssignmentUserListing,
    areas = ["learning"],
    effect = read,
    resend_safe = true,
    scopes = ["learning"],
    any_permission = ["learning:rule:view"],
    paging(
        item = models::LearningAssignmentUser,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostLearningRulesQuery {
    #[query(default = 50)]
    pub page_size: i64,
    #[query(default = 1)]
    pub page_number: i64,
    #[body]
    pub body: Payload<models::LearningAssignmentUserQuery>,
}
