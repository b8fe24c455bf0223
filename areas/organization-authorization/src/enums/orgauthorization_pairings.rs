// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum TrustGroupState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum TrustGroupType {
    Official = "official",
    Social = "social",
}

#[model]
pub enum TrustGroupVisibility {
    Public = "public",
    Owners = "owners",
    Members = "members",
}
