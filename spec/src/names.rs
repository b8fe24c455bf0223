//! The names that a description's tags, operations, parameters and models go by.

/// The types that a generated file of models names without a path.
const RESERVED_TYPES: [&str; 4] = ["Box", "Self", "String", "Vec"];

/// `Speech & Text Analytics` is `speech-and-text-analytics`.
pub fn area(tag: &str) -> String {
    tag.to_lowercase().replace('&', "and").split_whitespace().collect::<Vec<_>>().join("-")
}

/// Only the first letter changes, since five pairs of operations differ in nothing but case.
pub fn upper_first(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Joins words with capitals, leaving each word's other letters alone.
pub fn camel<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let joined: String = words.map(upper_first).collect();
    let mut letters = joined.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// How the official JavaScript SDK spells a parameter: `site.id` is `siteId`.
pub fn javascript(wire: &str) -> String {
    camel(wire.split(|letter: char| !letter.is_ascii_alphanumeric()))
}

/// Any text as a type's name, or part of one. What is a type's name already stays as it is.
pub fn type_name(text: &str) -> String {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).map(upper_first).collect()
}

/// A model has one name, whether it is generated or loaded at run time, so that the two can be matched.
pub(crate) fn model(text: &str) -> String {
    match type_name(text) {
        name if RESERVED_TYPES.contains(&name.as_str()) => format!("{name}Model"),
        name if !name.starts_with(|first: char| first.is_ascii_alphabetic()) => format!("Model{name}"),
        name => name,
    }
}

/// `list-pets` is `listPets`. With no id, GET `/pets/{id}` is `getPetsById`.
pub(crate) fn operation(id: Option<&str>, method: &str, path: &str) -> String {
    let verb = method.to_lowercase();
    match id.map(javascript) {
        Some(name) if name.starts_with(|first: char| first.is_ascii_alphabetic()) => name,
        Some(name) => format!("{verb}{name}"),
        None => javascript(&format!("{verb} {}", path.replace('{', " by "))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spells_parameters_as_the_javascript_sdk_does() {
        let spelt = ["site.id", "If-None-Match", "phone_hardwareId", "performance profile id"].map(javascript);
        assert_eq!(spelt, ["siteId", "ifNoneMatch", "phoneHardwareId", "performanceProfileId"]);
    }
}
