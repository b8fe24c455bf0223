//! Opens an address in the user's browser.

use crate::console::warn;

pub fn open_browser(url: &str) {
    let named = ["GENESYSCLOUD_BROWSER", "BROWSER"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|name| !name.is_empty()));
    if named.map_or_else(|| open::that_detached(url), |browser| open::with_detached(url, browser)).is_err() {
        warn("no browser could be started; open the address yourself");
    }
}
