//! Rust names for the platform's names.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use cordboard_spec::names::camel;
use heck::{ToSnakeCase, ToUpperCamelCase};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn \
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try type \
    typeof unsafe unsized use virtual where while yield";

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

/// The wire name that the macros assume for a field.
pub fn assumed_wire(field: &str) -> String {
    camel(field.trim_start_matches("r#").split('_'))
}

/// Names for the members of one item. Those in `renames` are settled first.
pub fn members(
    owner: &str,
    wires: &[String],
    usual: fn(&str) -> String,
    renames: &BTreeMap<String, String>,
) -> Result<Vec<String>> {
    let stated = |wire: &str| renames.get(&format!("{owner}.{wire}"));
    let mut in_turn: Vec<usize> = (0..wires.len()).collect();
    in_turn.sort_by_cached_key(|&index| (stated(&wires[index]).is_none(), spelt_out(&wires[index]) != wires[index]));
    let mut names = vec![String::new(); wires.len()];
    for index in in_turn {
        let wire = &wires[index];
        names[index] = match stated(wire) {
            Some(name) if names.contains(name) => bail!("[renames] gives two members of `{owner}` the name `{name}`"),
            Some(name) => name.clone(),
            None => {
                let numbered = (2..).map(|number| format!("{} v{number}", spelt_out(wire)));
                let mut choices = [wire.clone(), spelt_out(wire)].into_iter().chain(numbered).map(|text| usual(&text));
                let is_valid = |name: &String| name.is_ascii() || syn::parse_str::<syn::Ident>(name).is_ok();
                choices.find(|name| !names.contains(name) && is_valid(name)).expect("the numbers never run out")
            }
        };
    }
    Ok(names)
}

/// `-name` as `minus name`, to tell it from `name`.
fn spelt_out(wire: &str) -> String {
    let spell = |letter: char| match letter {
        '-' => " minus ".to_owned(),
        '+' => " plus ".to_owned(),
        '_' => " underscore ".to_owned(),
        '$' => " dollar ".to_owned(),
        '@' => " at ".to_owned(),
        '<' => " less ".to_owned(),
        '>' => " greater ".to_owned(),
        '=' => " equal ".to_owned(),
        '!' => " not ".to_owned(),
        '*' => " star ".to_owned(),
        _ if letter.is_ascii_alphanumeric() => letter.to_string(),
        _ => format!(" u{:x} ", u32::from(letter)),
    };
    wire.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_clash_a_rename_wins_and_then_the_plainest_name() {
        let wires = ["_type", "type", "$", "m²"].map(str::to_owned);
        let named = |renames| members("A", &wires, field, &renames).unwrap();
        assert_eq!(named(BTreeMap::new()), ["underscore_type", "r#type", "dollar", "m_ub2"]);
        let renames = BTreeMap::from([("A._type".to_owned(), "r#type".to_owned())]);
        assert_eq!(named(renames)[..2], ["r#type", "type_v2"]);
    }
}
