// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod employeeengagement;

pub use cordboard_models::enums::*;

pub use self::employeeengagement::*;
