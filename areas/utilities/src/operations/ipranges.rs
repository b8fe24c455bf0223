// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List IP ranges.
#[operation(method = GET, path = "/api/v2/ipranges", output = models::IpAddressRangeListing, areas = ["utilities"])]
#[derive(Clone)]
pub struct GetIpranges {}
