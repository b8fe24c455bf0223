// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AcceleratorMetadataOrigin {
    Community = "Community",
    Partner = "Partner",
    Genesys = "Genesys",
}

#[model]
pub enum AcceleratorMetadataType {
    Module = "Module",
    Accelerator = "Accelerator",
    Blueprint = "Blueprint",
}

#[model]
pub enum AcceleratorSpecificationOrigin {
    Community = "Community",
    Partner = "Partner",
    Genesys = "Genesys",
}

#[model]
pub enum AcceleratorSpecificationType {
    Module = "Module",
    Accelerator = "Accelerator",
    Blueprint = "Blueprint",
}

#[model]
pub enum InfrastructureascodeJobStatus {
    Created = "Created",
    Queued = "Queued",
    Running = "Running",
    Complete = "Complete",
    InternalError = "InternalError",
    Incomplete = "Incomplete",
    Failed = "Failed",
    RollbackFailed = "RollbackFailed",
    RollbackComplete = "RollbackComplete",
}

#[model]
pub enum MetadataResultEntityVisibility {
    Visible = "Visible",
    Hidden = "Hidden",
}
