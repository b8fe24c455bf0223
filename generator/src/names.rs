//! Rust names for the platform's names.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use heck::{ToSnakeCase, ToUpperCamelCase};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn \
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try type \
    typeof unsafe unsized use virtual where while yield";

/// `Speech & Text Analytics` is `speech-and-text-analytics`.
pub fn area(tag: &str) -> String {
    tag.to_lowercase().replace('&', "and").split_whitespace().collect::<Vec<_>>().join("-")
}

pub fn field(wire: &str) -> String {
    match wire.to_snake_case() {
        name if KEYWORDS.split_whitespace().any(|keyword| keyword == name) => format!("r#{name}"),
        name if matches!(name.as_str(), "self" | "super" | "crate" | "unknown_fields") => format!("{name}_"),
        name if name.starts_with(|letter: char| letter.is_ascii_digit()) => format!("_{name}"),
        name => name,
    }
}

pub fn variant(word: &str) -> String {
    match word.to_upper_camel_case() {
        name if name == "Self" => "Itself".into(),
        name if !name.starts_with(|letter: char| letter.is_ascii_alphabetic()) => format!("V{name}"),
        name => name,
    }
}

/// Only the first letter changes, since five pairs of operations differ in nothing but case.
pub fn upper_first(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Joins words with capitals, leaving each word's other letters alone.
fn camel<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let joined: String = words.map(upper_first).collect();
    let mut letters = joined.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// The wire name that the macros assume for a field.
pub fn assumed_wire(field: &str) -> String {
    camel(field.trim_start_matches("r#").split('_'))
}

/// How the official JavaScript SDK spells a parameter: `site.id` is `siteId`.
pub fn javascript(wire: &str) -> String {
    camel(wire.split(|letter: char| !letter.is_ascii_alphanumeric()))
}

/// Names for the members of one item. A clash is never settled by order, since a new member could then take
/// an old one's name.
pub fn members(
    owner: &str,
    wires: &[String],
    usual: fn(&str) -> String,
    renames: &BTreeMap<String, String>,
) -> Result<Vec<String>> {
    let rename = |wire: &String| renames.get(&format!("{owner}.{wire}")).cloned().unwrap_or_else(|| usual(wire));
    let names: Vec<String> = wires.iter().map(rename).collect();
    for (index, name) in names.iter().enumerate() {
        if let Some(first) = names[..index].iter().position(|earlier| earlier == name) {
            let (first, second) = (&wires[first], &wires[index]);
            bail!("`{owner}.{first}` and `{owner}.{second}` would both be `{name}`; put the newer under [renames]");
        }
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spells_parameters_as_the_javascript_sdk_does() {
        let spelt = ["site.id", "If-None-Match", "phone_hardwareId", "performance profile id"].map(javascript);
        assert_eq!(spelt, ["siteId", "ifNoneMatch", "phoneHardwareId", "performanceProfileId"]);
    }

    #[test]
    fn a_clash_needs_a_rename() {
        let wires = ["type".to_owned(), "_type".to_owned()];
        assert!(members("A", &wires, field, &BTreeMap::new()).is_err());
        let renames = BTreeMap::from([("A._type".to_owned(), "kind".to_owned())]);
        assert_eq!(members("A", &wires, field, &renames).unwrap(), ["r#type", "kind"]);
    }
}
