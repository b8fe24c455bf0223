//! Who may do what. Rules only allow, so whatever none of them names is refused.

mod file;
mod footprint;
mod grant;
mod judge;
mod live;
mod overlaps;
mod pins;
mod reads;
mod resolve;
mod rule;

pub use self::footprint::Subject;
pub use self::grant::Grant;
pub use self::judge::{Judge, Needs, Size};
pub use self::live::LivePolicy;
pub use self::pins::Pins;
pub use self::rule::Holders;
