// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ContactEnrichRequestAction {
    Merge = "Merge",
    Upsert = "Upsert",
    Update = "Update",
    Insert = "Insert",
}

#[model]
pub enum EnrichFieldRuleAction {
    AlwaysUseProvided = "AlwaysUseProvided",
    PreferExisting = "PreferExisting",
    PreferProvided = "PreferProvided",
}

#[model]
pub enum EnrichFieldRuleArrayAction {
    Replace = "Replace",
    Extend = "Extend",
    Fill = "Fill",
}

#[model]
pub enum EnrichFieldRulesDefaultAction {
    AlwaysUseProvided = "AlwaysUseProvided",
    PreferExisting = "PreferExisting",
    PreferProvided = "PreferProvided",
}

#[model]
pub enum EnrichFieldRulesDefaultArrayAction {
    Replace = "Replace",
    Extend = "Extend",
    Fill = "Fill",
}

#[model]
pub enum ExternalOrganizationEnrichRequestAction {
    Upsert = "Upsert",
    Update = "Update",
    Insert = "Insert",
}

#[model]
pub enum NoteEntityType {
    Contact = "contact",
    Organization = "organization",
}
