// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod knowledge_connections;
mod knowledge_guest;
mod knowledge_integrations;
mod knowledge_knowledgebases;
mod knowledge_knowledgebases_chunks;
mod knowledge_knowledgebases_documents;
mod knowledge_knowledgebases_documents_copies;
mod knowledge_knowledgebases_documents_feedback;
mod knowledge_knowledgebases_documents_presentations;
mod knowledge_knowledgebases_documents_query;
mod knowledge_knowledgebases_documents_search;
mod knowledge_knowledgebases_documents_views;
mod knowledge_knowledgebases_export;
mod knowledge_knowledgebases_import;
mod knowledge_knowledgebases_operations;
mod knowledge_knowledgebases_parse;
mod knowledge_knowledgebases_sources;
mod knowledge_knowledgebases_synchronize;
mod knowledge_knowledgebases_uploads;
mod knowledge_search;
mod knowledge_sources;

pub use cordboard_models::enums::*;

pub use self::knowledge_connections::*;
pub use self::knowledge_guest::*;
pub use self::knowledge_integrations::*;
pub use self::knowledge_knowledgebases::*;
pub use self::knowledge_knowledgebases_chunks::*;
pub use self::knowledge_knowledgebases_documents::*;
pub use self::knowledge_knowledgebases_documents_copies::*;
pub use self::knowledge_knowledgebases_documents_feedback::*;
pub use self::knowledge_knowledgebases_documents_presentations::*;
pub use self::knowledge_knowledgebases_documents_query::*;
pub use self::knowledge_knowledgebases_documents_search::*;
pub use self::knowledge_knowledgebases_documents_views::*;
pub use self::knowledge_knowledgebases_export::*;
pub use self::knowledge_knowledgebases_import::*;
pub use self::knowledge_knowledgebases_operations::*;
pub use self::knowledge_knowledgebases_parse::*;
pub use self::knowledge_knowledgebases_sources::*;
pub use self::knowledge_knowledgebases_synchronize::*;
pub use self::knowledge_knowledgebases_uploads::*;
pub use self::knowledge_search::*;
pub use self::knowledge_sources::*;
