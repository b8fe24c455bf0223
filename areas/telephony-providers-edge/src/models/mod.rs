// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod telephony_providers_edges;
mod telephony_providers_edges_addressvalidation;
mod telephony_providers_edges_alertablepresences;
mod telephony_providers_edges_certificateauthorities;
mod telephony_providers_edges_diagnostic;
mod telephony_providers_edges_didpools;
mod telephony_providers_edges_dids;
mod telephony_providers_edges_edgegroups;
mod telephony_providers_edges_edgeversionreport;
mod telephony_providers_edges_expired;
mod telephony_providers_edges_extensionpools;
mod telephony_providers_edges_extensions;
mod telephony_providers_edges_linebasesettings;
mod telephony_providers_edges_lines;
mod telephony_providers_edges_logicalinterfaces;
mod telephony_providers_edges_logs;
mod telephony_providers_edges_metrics;
mod telephony_providers_edges_outboundroutes;
mod telephony_providers_edges_phonebasesettings;
mod telephony_providers_edges_phones;
mod telephony_providers_edges_physicalinterfaces;
mod telephony_providers_edges_reboot;
mod telephony_providers_edges_setuppackage;
mod telephony_providers_edges_sites;
mod telephony_providers_edges_softwareversions;
mod telephony_providers_edges_statuscode;
mod telephony_providers_edges_trunkbasesettings;
mod telephony_providers_edges_trunks;
mod telephony_providers_edges_trunkswithrecording;

pub use cordboard_models::models::*;

pub use self::telephony_providers_edges::*;
pub use self::telephony_providers_edges_addressvalidation::*;
pub use self::telephony_providers_edges_alertablepresences::*;
pub use self::telephony_providers_edges_certificateauthorities::*;
pub use self::telephony_providers_edges_diagnostic::*;
pub use self::telephony_providers_edges_didpools::*;
pub use self::telephony_providers_edges_dids::*;
pub use self::telephony_providers_edges_edgegroups::*;
pub use self::telephony_providers_edges_edgeversionreport::*;
pub use self::telephony_providers_edges_expired::*;
pub use self::telephony_providers_edges_extensionpools::*;
pub use self::telephony_providers_edges_extensions::*;
pub use self::telephony_providers_edges_linebasesettings::*;
pub use self::telephony_providers_edges_lines::*;
pub use self::telephony_providers_edges_logicalinterfaces::*;
pub use self::telephony_providers_edges_logs::*;
pub use self::telephony_providers_edges_metrics::*;
pub use self::telephony_providers_edges_outboundroutes::*;
pub use self::telephony_providers_edges_phonebasesettings::*;
pub use self::telephony_providers_edges_phones::*;
pub use self::telephony_providers_edges_physicalinterfaces::*;
pub use self::telephony_providers_edges_reboot::*;
pub use self::telephony_providers_edges_setuppackage::*;
pub use self::telephony_providers_edges_sites::*;
pub use self::telephony_providers_edges_softwareversions::*;
pub use self::telephony_providers_edges_statuscode::*;
pub use self::telephony_providers_edges_trunkbasesettings::*;
pub use self::telephony_providers_edges_trunks::*;
pub use self::telephony_providers_edges_trunkswithrecording::*;
