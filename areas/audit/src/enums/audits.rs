// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AuditLogMessageLevel {
    User = "USER",
    System = "SYSTEM",
    GenesysInternal = "GENESYS_INTERNAL",
}

#[model]
pub enum AuditLogMessageStatus {
    Success = "SUCCESS",
    Failure = "FAILURE",
    Warning = "WARNING",
}

#[model]
pub enum AuditQueryExecutionStatusResponseState {
    Queued = "Queued",
    Running = "Running",
    Succeeded = "Succeeded",
    Failed = "Failed",
    Cancelled = "Cancelled",
}

#[model]
pub enum AuditQueryFilterProperty {
    UserId = "UserId",
    TrusteeOrganizationId = "TrusteeOrganizationId",
    ClientId = "ClientId",
    Action = "Action",
    EntityType = "EntityType",
    EntityId = "EntityId",
}
