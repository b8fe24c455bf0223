// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct SkillGroup {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub skill_conditions: Field<Vec<models::SkillGroupCondition>>,
    #[field(read_only)]
    pub status: Field<Open<enums::SkillGroupStatus>>,
}

#[model]
pub struct SkillGroupCondition {
    #[field(required)]
    pub language_skill_conditions: Field<Vec<models::SkillGroupLanguageCondition>>,
    #[field(required)]
    pub operation: Field<Open<enums::SkillGroupConditionOperation>>,
    #[field(required)]
    pub routing_skill_conditions: Field<Vec<models::SkillGroupRoutingCondition>>,
}

#[model]
pub struct SkillGroupDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SkillGroupEntityListing {
    pub entities: Field<Vec<models::SkillGroupDefinition>>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SkillGroupLanguageCondition {
    pub child_conditions: Field<Vec<models::SkillGroupCondition>>,
    #[field(required)]
    pub comparator: Field<Open<enums::SkillGroupLanguageConditionComparator>>,
    #[field(required)]
    pub language_skill: Field<String>,
    #[field(required)]
    pub proficiency: Field<i64>,
}

#[model]
pub struct SkillGroupMemberDivisionList {
    pub entities: Field<Vec<models::Division>>,
}

#[model]
pub struct SkillGroupMemberDivisions {
    pub add_division_ids: Field<Vec<String>>,
    pub remove_division_ids: Field<Vec<String>>,
}

#[model]
pub struct SkillGroupMemberEntityListing {
    pub entities: Field<Vec<models::UserReferenceWithName>>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SkillGroupRoutingCondition {
    pub child_conditions: Field<Vec<models::SkillGroupCondition>>,
    #[field(required)]
    pub comparator: Field<Open<enums::SkillGroupRoutingConditionComparator>>,
    #[field(required)]
    pub proficiency: Field<i64>,
    #[field(required)]
    pub routing_skill: Field<String>,
}

#[model]
pub struct SkillGroupWithMemberDivisions {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    pub member_divisions: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub skill_conditions: Field<Vec<models::SkillGroupCondition>>,
    #[field(read_only)]
    pub status: Field<Open<enums::SkillGroupWithMemberDivisionsStatus>>,
}
