// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod identityproviders;
mod identityproviders_adfs;
mod identityproviders_cic;
mod identityproviders_generic;
mod identityproviders_gsuite;
mod identityproviders_identitynow;
mod identityproviders_okta;
mod identityproviders_onelogin;
mod identityproviders_ping;
mod identityproviders_pureengage;
mod identityproviders_salesforce;

pub use cordboard_models::enums::*;

pub use self::identityproviders::*;
pub use self::identityproviders_adfs::*;
pub use self::identityproviders_cic::*;
pub use self::identityproviders_generic::*;
pub use self::identityproviders_gsuite::*;
pub use self::identityproviders_identitynow::*;
pub use self::identityproviders_okta::*;
pub use self::identityproviders_onelogin::*;
pub use self::identityproviders_ping::*;
pub use self::identityproviders_pureengage::*;
pub use self::identityproviders_salesforce::*;
