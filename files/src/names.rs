//! The names that no file can have on Windows.

const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];

/// Whether Windows would open a device for this name, whatever its ending.
pub fn is_device_name(stem: &str) -> bool {
    let word = stem.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port = |port: &str| word.strip_prefix(port).is_some_and(|rest| rest.chars().count() == 1);
    DEVICES.contains(&word.as_str()) || is_port("com") || is_port("lpt")
}
