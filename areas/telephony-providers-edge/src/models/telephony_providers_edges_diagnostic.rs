// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct EdgeNetworkDiagnostic {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EdgeNetworkDiagnosticRequest {
    #[field(required)]
    pub host: Field<String>,
}

#[model]
pub struct EdgeNetworkDiagnosticResponse {
    pub command_correlation_id: Field<String>,
    pub diagnostics: Field<String>,
}
