//! The platform's 18 regions.

use std::fmt;
use std::str::FromStr;

use crate::Error;

const REGIONS: [(&str, &str); 18] = [
    ("us-east-1", "mypurecloud.com"),
    ("us-east-2", "use2.us-gov-pure.cloud"),
    ("us-west-2", "usw2.pure.cloud"),
    ("ca-central-1", "cac1.pure.cloud"),
    ("mx-central-1", "mxc1.pure.cloud"),
    ("sa-east-1", "sae1.pure.cloud"),
    ("eu-west-1", "mypurecloud.ie"),
    ("eu-west-2", "euw2.pure.cloud"),
    ("eu-central-1", "mypurecloud.de"),
    ("eu-central-2", "euc2.pure.cloud"),
    ("eusc-de-east-1", "edee1.eusc-pure.cloud"),
    ("me-central-1", "mec1.pure.cloud"),
    ("ap-south-1", "aps1.pure.cloud"),
    ("ap-northeast-1", "mypurecloud.jp"),
    ("ap-northeast-2", "apne2.pure.cloud"),
    ("ap-northeast-3", "apne3.pure.cloud"),
    ("ap-southeast-1", "apse1.pure.cloud"),
    ("ap-southeast-2", "mypurecloud.com.au"),
];

/// A region. It parses from `eu-central-1`, `eu_central_1` or `mypurecloud.de`. The default is `us-east-1`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Region(usize);

impl Region {
    /// Every region.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..REGIONS.len()).map(Self)
    }

    /// Its AWS name.
    pub fn name(self) -> &'static str {
        REGIONS[self.0].0
    }

    /// The domain that its hosts are under.
    pub fn domain(self) -> &'static str {
        REGIONS[self.0].1
    }
}

impl FromStr for Region {
    type Err = Error;

    fn from_str(given: &str) -> Result<Self, Error> {
        let text = given.trim().to_lowercase().replace('_', "-");
        // People paste the address of their web app.
        let host = text.trim_start_matches("https://").split('/').next().unwrap_or_default();
        let text = ["api.", "apps.", "login."].iter().find_map(|prefix| host.strip_prefix(prefix)).unwrap_or(host);
        Self::all().find(|region| region.name() == text || region.domain() == text).ok_or_else(|| {
            let names: Vec<&str> = Self::all().map(Self::name).collect();
            Error::refused(format!("unknown region `{}`; use one of {}", given.escape_debug(), names.join(", ")))
        })
    }
}

impl fmt::Display for Region {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl fmt::Debug for Region {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
