// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SourceType {
    System = "System",
    User = "User",
}
