// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum GroupCreateState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum GroupCreateType {
    Official = "official",
    Social = "social",
}

#[model]
pub enum GroupCreateVisibility {
    Public = "public",
    Owners = "owners",
    Members = "members",
}

#[model]
pub enum GroupProfileState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum GroupSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum GroupSearchCriteriaType {
    Exact = "EXACT",
    StartsWith = "STARTS_WITH",
    Contains = "CONTAINS",
    Regex = "REGEX",
    Term = "TERM",
    Terms = "TERMS",
    RequiredFields = "REQUIRED_FIELDS",
    MatchAll = "MATCH_ALL",
}

#[model]
pub enum GroupSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}

#[model]
pub enum GroupUpdateState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum GroupUpdateVisibility {
    Public = "public",
    OwnerIds = "ownerIds",
    Members = "members",
}
