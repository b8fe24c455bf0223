//! The author's file as JSON, and the references within it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::percent_decode_str;
use serde_json::Value;

const MOST_MEBIBYTES: u64 = 64;
const MOST_HOPS: usize = 32;

pub struct Document {
    pub top: Value,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        let length = File::open(path)?.take((MOST_MEBIBYTES << 20) + 1).read_to_end(&mut bytes)?;
        ensure!(length as u64 <= MOST_MEBIBYTES << 20, "it is larger than {MOST_MEBIBYTES} MiB");
        let text = cordboard_files::decode_text(&bytes);
        ensure!(!text.trim().is_empty(), "it is empty");
        ensure!(text.trim_start().starts_with('{'), "it is not a JSON object; if it is YAML, convert it to JSON first");
        let top: Value = serde_json::from_str(&text).context("it is not valid JSON")?;
        ensure!(top.get("openapi").is_none(), "it is OpenAPI 3; convert it to Swagger 2.0 first");
        ensure!(top["swagger"] == "2.0" || top["swagger"] == 2.0, r#"it lacks "swagger": "2.0""#);
        Ok(Self { top })
    }

    /// What a `$ref` leads to in the end, or the value itself.
    pub fn follow<'a>(&'a self, mut value: &'a Value) -> Result<&'a Value> {
        for _ in 0..MOST_HOPS {
            let Some(reference) = value["$ref"].as_str() else { return Ok(value) };
            let target =
                match percent_decode_str(reference).decode_utf8_lossy().strip_prefix('#') {
                    Some(pointer) => self.top.pointer(pointer),
                    // Older tools write a definition's bare name.
                    None => Some(self.top["definitions"].get(reference).with_context(|| {
                        format!("{reference:?} is in another file; bundle the description into one")
                    })?),
                };
            value = target.with_context(|| format!("{reference:?} leads nowhere"))?;
        }
        bail!("{} leads round in a circle", value["$ref"])
    }
}

/// The last part of a value's `$ref`.
pub fn reference_name(value: &Value) -> Option<&str> {
    value["$ref"].as_str()?.rsplit('/').next()
}

pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

pub fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// The texts of a list, or one text that stands for a list.
pub fn texts(value: &Value) -> Vec<String> {
    items(value).chain([value]).filter_map(Value::as_str).map(str::to_owned).collect()
}

/// Prose as one line that can only be a comment: never a documentation test, and never text that rustc refuses.
pub fn doc(prose: &Value) -> Option<String> {
    let is_unseen =
        |letter: char| letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain = prose.as_str()?.replace(is_unseen, " ").replace("```", " ").replace("~~~", " ");
    Some(plain.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
}
