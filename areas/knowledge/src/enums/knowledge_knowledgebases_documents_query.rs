// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DocumentQueryIntervalField {
    DateCreated = "dateCreated",
    DateModified = "dateModified",
    DatePublished = "datePublished",
}

#[model]
pub enum KnowledgeDocumentQueryIncludeVariations {
    All = "All",
    AllMatching = "AllMatching",
    SingleMostRelevant = "SingleMostRelevant",
}

#[model]
pub enum KnowledgeDocumentQuerySortBy {
    DateCreated = "DateCreated",
    DateModified = "DateModified",
    CategoryName = "CategoryName",
    LabelName = "LabelName",
    ViewCount = "ViewCount",
}

#[model]
pub enum KnowledgeDocumentQuerySortOrder {
    Asc = "Asc",
    Desc = "Desc",
}

#[model]
pub enum KnowledgeDocumentQueryResultState {
    Draft = "Draft",
    Published = "Published",
    Archived = "Archived",
}
