// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod knowledge_connections;
mod knowledge_guest;
mod knowledge_integrations;
mod knowledge_knowledgebases;
mod knowledge_knowledgebases_categories;
mod knowledge_knowledgebases_chunks;
mod knowledge_knowledgebases_documents;
mod knowledge_knowledgebases_documents_answers;
mod knowledge_knowledgebases_documents_bulk;
mod knowledge_knowledgebases_documents_copies;
mod knowledge_knowledgebases_documents_feedback;
mod knowledge_knowledgebases_documents_presentations;
mod knowledge_knowledgebases_documents_query;
mod knowledge_knowledgebases_documents_search;
mod knowledge_knowledgebases_documents_variations;
mod knowledge_knowledgebases_documents_versions;
mod knowledge_knowledgebases_documents_views;
mod knowledge_knowledgebases_export;
mod knowledge_knowledgebases_import;
mod knowledge_knowledgebases_labels;
mod knowledge_knowledgebases_operations;
mod knowledge_knowledgebases_parse;
mod knowledge_knowledgebases_sources;
mod knowledge_knowledgebases_synchronize;
mod knowledge_knowledgebases_unanswered;
mod knowledge_knowledgebases_uploads;
mod knowledge_search;
mod knowledge_settings;
mod knowledge_sources;

pub use cordboard_models::models::*;

pub use self::knowledge_connections::*;
pub use self::knowledge_guest::*;
pub use self::knowledge_integrations::*;
pub use self::knowledge_knowledgebases::*;
pub use self::knowledge_knowledgebases_categories::*;
pub use self::knowledge_knowledgebases_chunks::*;
pub use self::knowledge_knowledgebases_documents::*;
pub use self::knowledge_knowledgebases_documents_answers::*;
pub use self::knowledge_knowledgebases_documents_bulk::*;
pub use self::knowledge_knowledgebases_documents_copies::*;
pub use self::knowledge_knowledgebases_documents_feedback::*;
pub use self::knowledge_knowledgebases_documents_presentations::*;
pub use self::knowledge_knowledgebases_documents_query::*;
pub use self::knowledge_knowledgebases_documents_search::*;
pub use self::knowledge_knowledgebases_documents_variations::*;
pub use self::knowledge_knowledgebases_documents_versions::*;
pub use self::knowledge_knowledgebases_documents_views::*;
pub use self::knowledge_knowledgebases_export::*;
pub use self::knowledge_knowledgebases_import::*;
pub use self::knowledge_knowledgebases_labels::*;
pub use self::knowledge_knowledgebases_operations::*;
pub use self::knowledge_knowledgebases_parse::*;
pub use self::knowledge_knowledgebases_sources::*;
pub use self::knowledge_knowledgebases_synchronize::*;
pub use self::knowledge_knowledgebases_unanswered::*;
pub use self::knowledge_knowledgebases_uploads::*;
pub use self::knowledge_search::*;
pub use self::knowledge_settings::*;
pub use self::knowledge_sources::*;
