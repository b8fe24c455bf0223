// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ConnectionCreateResponseStatus {
    Created = "Created",
    Connected = "Connected",
    Expired = "Expired",
    Failed = "Failed",
}

#[model]
pub enum ConnectionCreateResponseType {
    Sharepoint = "Sharepoint",
}

#[model]
pub enum ConnectionResponseStatus {
    Created = "Created",
    Connected = "Connected",
    Expired = "Expired",
    Failed = "Failed",
}

#[model]
pub enum ConnectionResponseType {
    Sharepoint = "Sharepoint",
}
