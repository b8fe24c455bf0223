// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum UsageItemType {
    Recording = "RECORDING",
    Fax = "FAX",
    Document = "DOCUMENT",
    All = "ALL",
}
