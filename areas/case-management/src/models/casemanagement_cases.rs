// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Case {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub caseplan: Field<Box<models::CaseplanReference>>,
    pub creation_status: Field<Open<enums::CaseCreationStatus>>,
    pub customer_intent: Field<Box<models::CustomerIntentReference>>,
    pub date_closed: Field<Timestamp>,
    pub date_created: Field<Timestamp>,
    pub date_due: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_started: Field<Timestamp>,
    pub division: Field<Box<models::StarrableDivision>>,
    pub external_contact: Field<Box<models::CaseExternalContactReference>>,
    pub modified_by: Field<Box<models::CaseUserReference>>,
    pub owner: Field<Box<models::CaseUserReference>>,
    pub priority: Field<Open<enums::CasePriority>>,
    pub reference: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::CaseStatus>>,
    pub summary: Field<String>,
    pub ttl_seconds: Field<i64>,
    pub version: Field<i64>,
}

#[model]
pub struct CaseAssociation {
    pub id: Field<String>,
    pub name: Field<String>,
    pub association_type: Field<Open<enums::CaseAssociationAssociationType>>,
    pub case: Field<Box<models::CaseReference>>,
    pub conversation: Field<Box<models::ConversationReference>>,
    pub date_associated: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub stage: Field<Box<models::StageReference>>,
    pub step: Field<Box<models::StepReference>>,
    pub workitem: Field<Box<models::WorkitemReference>>,
}

#[model]
pub struct CaseAssociationCreate {
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}")]
    pub conversation_id: Field<String>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}")]
    pub workitem_id: Field<String>,
}

#[model]
pub struct CaseAssociationListing {
    pub entities: Field<Vec<models::CaseAssociation>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CaseAssociationQuery {
    pub after: Field<String>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}")]
    pub conversation_id: Field<String>,
    pub page_size: Field<i64>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}")]
    pub workitem_id: Field<String>,
}

#[model]
pub struct CaseAssociationQueryEntityListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::CaseAssociation>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CaseCreate {
    #[field(
        required,
        pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}"
    )]
    pub caseplan_id: Field<String>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}")]
    pub conversation_id: Field<String>,
    #[field(
        required,
        pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}"
    )]
    pub external_contact_id: Field<String>,
    #[field(min_items = 0, max_items = 10)]
    pub intake: Field<Vec<models::Intake>>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}")]
    pub owner_id: Field<String>,
    #[field(min_length = 3, max_length = 512)]
    pub summary: Field<String>,
    pub ttl_seconds: Field<i64>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}")]
    pub workitem_id: Field<String>,
}

#[model]
pub struct CaseDateDueUpdate {
    #[field(required)]
    pub date_due: Field<Timestamp>,
}

#[model]
pub struct CaseExternalContactReference {
    pub id: Field<String>,
    pub first_name: Field<String>,
    pub last_name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CaseListing {
    pub entities: Field<Vec<models::Case>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CasePriorityUpdate {
    #[field(required)]
    pub priority: Field<Open<enums::CasePriorityUpdatePriority>>,
}

#[model]
pub struct CaseReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CaseSummaryUpdate {
    #[field(required)]
    pub summary: Field<String>,
}

#[model]
pub struct CaseUserReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub presence: Field<Box<models::UserPresence>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Intake {
    pub data: Field<Map<Json>>,
}

#[model]
pub struct Stage {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub case: Field<Box<models::CaseReference>>,
    pub date_completed: Field<Timestamp>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_started: Field<Timestamp>,
    pub description: Field<String>,
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::StageStatus>>,
    pub version: Field<i64>,
}

#[model]
pub struct StageListing {
    pub entities: Field<Vec<models::Stage>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct StageReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Step {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub case: Field<Box<models::CaseReference>>,
    pub date_completed: Field<Timestamp>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_started: Field<Timestamp>,
    pub description: Field<String>,
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub stage: Field<Box<models::StageReference>>,
    pub status: Field<Open<enums::StepStatus>>,
    pub version: Field<i64>,
    #[field(read_only)]
    pub workitem_activity: Field<Box<models::WorkitemActivityReference>>,
}

#[model]
pub struct StepListing {
    pub entities: Field<Vec<models::Step>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct StepReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TerminateJob {
    #[field(read_only)]
    pub id: Field<String>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub job_type: Field<Open<enums::TerminateJobJobType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::TerminateJobStatus>>,
}

#[model]
pub struct WorkitemActivityReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
