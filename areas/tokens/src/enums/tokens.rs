// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum IdleTokenTimeoutInactivityTimeoutUnit {
    Minutes = "Minutes",
    Hours = "Hours",
}

#[model]
pub enum InactivityTimeoutGroupBundleInactivityTimeoutUnit {
    Minutes = "Minutes",
    Hours = "Hours",
}
