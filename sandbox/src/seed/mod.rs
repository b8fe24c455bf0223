//! Makes up an org. Only its dates depend on anything but the seed: they count back from midnight UTC.

pub mod built_in;
mod call_routing;
mod calls;
mod catalog;
pub mod empty;
mod people;
mod phones;
mod random;
mod user;
mod variety;
mod warranty;

use crate::platform::presence_history;
use crate::store::Org;
use crate::time::{self, DAY};

pub fn org(seed: u64, users: usize) -> Org {
    let mut org = Org::new(seed);
    let midnight = time::now() / DAY * DAY;
    let catalog = catalog::add(&mut org);
    let agents = people::add(&mut org, &catalog, users);
    calls::add(&mut org, &catalog, &agents, midnight);
    catalog::add_scripts(&mut org, &catalog);
    call_routing::add(&mut org, &catalog);
    phones::add(&mut org, &catalog);
    warranty::add(&mut org, &catalog);
    presence_history::add_shifts(&mut org, midnight - calls::DAYS * DAY, midnight);
    org
}
