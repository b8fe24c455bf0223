// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod contentmanagement_documents;
mod contentmanagement_query;
mod contentmanagement_securityprofiles;
mod contentmanagement_shared;
mod contentmanagement_shares;
mod contentmanagement_status;
mod contentmanagement_usage;
mod contentmanagement_workspaces;

pub use cordboard_models::models::*;

pub use self::contentmanagement_documents::*;
pub use self::contentmanagement_query::*;
pub use self::contentmanagement_securityprofiles::*;
pub use self::contentmanagement_shared::*;
pub use self::contentmanagement_shares::*;
pub use self::contentmanagement_status::*;
pub use self::contentmanagement_usage::*;
pub use self::contentmanagement_workspaces::*;
