// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod businessrules_decisiontables;
mod businessrules_decisiontables_exports;
mod businessrules_decisiontables_imports;
mod businessrules_decisiontables_versions;
mod businessrules_schemas;

pub use cordboard_models::enums::*;

pub use self::businessrules_decisiontables::*;
pub use self::businessrules_decisiontables_exports::*;
pub use self::businessrules_decisiontables_imports::*;
pub use self::businessrules_decisiontables_versions::*;
pub use self::businessrules_schemas::*;
