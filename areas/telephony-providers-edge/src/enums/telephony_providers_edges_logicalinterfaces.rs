// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DomainLogicalInterfaceCurrentState {
    Init = "INIT",
    Creating = "CREATING",
    Updating = "UPDATING",
    Ok = "OK",
    Exception = "EXCEPTION",
    Deleting = "DELETING",
}

#[model]
pub enum DomainLogicalInterfaceInterfaceType {
    Diagnostic = "DIAGNOSTIC",
    System = "SYSTEM",
}

#[model]
pub enum DomainLogicalInterfaceState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum DomainNetworkAddressType {
    Ip = "ip",
    Dns = "dns",
    Gateway = "gateway",
    Tdm = "tdm",
}
