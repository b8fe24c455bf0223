// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CreateUserState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum UpdateUserState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
