// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod taskmanagement_workbins;
mod taskmanagement_workitems;
mod taskmanagement_workitems_bulk;
mod taskmanagement_workitems_history;
mod taskmanagement_workitems_query;
mod taskmanagement_workitems_users;
mod taskmanagement_workitems_versions;
mod taskmanagement_worktypes;

pub use cordboard_models::enums::*;

pub use self::taskmanagement_workbins::*;
pub use self::taskmanagement_workitems::*;
pub use self::taskmanagement_workitems_bulk::*;
pub use self::taskmanagement_workitems_history::*;
pub use self::taskmanagement_workitems_query::*;
pub use self::taskmanagement_workitems_users::*;
pub use self::taskmanagement_workitems_versions::*;
pub use self::taskmanagement_worktypes::*;
