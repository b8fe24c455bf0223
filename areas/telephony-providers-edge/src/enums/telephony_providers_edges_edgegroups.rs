// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum EdgeTrunkBaseState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum EdgeTrunkBaseTrunkType {
    External = "EXTERNAL",
    Phone = "PHONE",
    Edge = "EDGE",
}
