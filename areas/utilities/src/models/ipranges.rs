// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct IpAddressRange {
    pub cidr: Field<String>,
    pub direction: Field<Open<enums::IpAddressRangeDirection>>,
    pub region: Field<String>,
    pub service: Field<Open<enums::IpAddressRangeService>>,
}

#[model]
pub struct IpAddressRangeListing {
    pub entities: Field<Vec<models::IpAddressRange>>,
}
