// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct EscalationRuleRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub division_id: Field<String>,
    pub facebook_escalation: Field<Box<models::EscalationTarget>>,
    pub google_business_profile_escalation: Field<Box<models::EscalationTarget>>,
    pub instagram_escalation: Field<Box<models::EscalationTarget>>,
    #[field(required)]
    pub match_criteria: Field<String>,
    pub open_escalation: Field<Box<models::EscalationTarget>>,
    #[field(required, minimum = 1)]
    pub priority: Field<i64>,
    pub status: Field<Open<enums::EscalationRuleRequestStatus>>,
    pub twitter_escalation: Field<Box<models::EscalationTarget>>,
}

#[model]
pub struct EscalationRuleResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    #[field(required)]
    pub division_id: Field<String>,
    pub facebook_escalation: Field<Box<models::EscalationTarget>>,
    pub google_business_profile_escalation: Field<Box<models::EscalationTarget>>,
    pub instagram_escalation: Field<Box<models::EscalationTarget>>,
    #[field(required)]
    pub match_criteria: Field<String>,
    pub open_escalation: Field<Box<models::EscalationTarget>>,
    pub priority: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::EscalationRuleResponseStatus>>,
    pub twitter_escalation: Field<Box<models::EscalationTarget>>,
}

#[model]
pub struct EscalationTarget {
    #[field(required)]
    pub destination: Field<Open<enums::EscalationTargetDestination>>,
    pub r#override: Field<Box<models::OverrideEscalationTarget>>,
    #[field(required)]
    pub target_type: Field<Open<enums::EscalationTargetTargetType>>,
}

#[model]
pub struct OverrideEscalationTarget {
    #[field(required)]
    pub integration_id: Field<String>,
}

#[model]
pub struct SocialEscalationResponseEntityListing {
    pub entities: Field<Vec<models::EscalationRuleResponse>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}
