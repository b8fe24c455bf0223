// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod businessrules_decisiontables;
mod businessrules_decisiontables_execute;
mod businessrules_decisiontables_exports;
mod businessrules_decisiontables_imports;
mod businessrules_decisiontables_versions;
mod businessrules_schemas;

pub use cordboard_models::models::*;

pub use self::businessrules_decisiontables::*;
pub use self::businessrules_decisiontables_execute::*;
pub use self::businessrules_decisiontables_exports::*;
pub use self::businessrules_decisiontables_imports::*;
pub use self::businessrules_decisiontables_versions::*;
pub use self::businessrules_schemas::*;
