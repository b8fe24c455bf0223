//! The JSON object that the registry unpacks on first use.
//!
//! Written without `serde_json`, which every build would otherwise compile a second time for the host.

use std::fmt::Write;

#[derive(Default)]
pub struct Facts(Vec<(&'static str, String)>);

impl Facts {
    /// Sets `key` to text that is already JSON.
    pub fn set(&mut self, key: &'static str, json: impl Into<String>) {
        self.0.retain(|(known, _)| *known != key);
        self.0.push((key, json.into()));
    }

    pub fn set_text(&mut self, key: &'static str, text: &str) {
        self.set(key, quoted(text));
    }

    pub fn to_json(&self) -> String {
        let members: Vec<String> = self.0.iter().map(|(key, json)| format!("\"{key}\":{json}")).collect();
        format!("{{{}}}", members.join(","))
    }
}

pub fn array(items: &[String]) -> String {
    format!("[{}]", items.join(","))
}

pub fn quoted(text: &str) -> String {
    let mut json = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => json.extend(['\\', character]),
            '\0'..='\x1f' => write!(json, "\\u{:04x}", character as u32).expect("a String takes any write"),
            _ => json.push(character),
        }
    }
    json + "\""
}
