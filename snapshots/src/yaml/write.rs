//! JSON as block YAML. It is written here because the YAML libraries would round numbers on the way.

use cordboard_registry::{JsonRef, MAX_INPUT_DEPTH};

/// YAML 1.1 readers take these as booleans or null.
const RESERVED: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];

/// A value as one document.
pub fn document(value: JsonRef<'_>) -> String {
    lines(value, 0).join("\n") + "\n"
}

/// A value as one item of a list.
pub fn list_item(value: JsonRef<'_>) -> String {
    dashed(lines(value, 1)).collect::<Vec<_>>().join("\n") + "\n"
}

fn lines(value: JsonRef<'_>, depth: usize) -> Vec<String> {
    block(value, depth).unwrap_or_else(|| vec![inline(value)])
}

/// The lines of a list or an object that has something in it.
fn block(value: JsonRef<'_>, depth: usize) -> Option<Vec<String>> {
    let mut out = Vec::new();
    if depth > MAX_INPUT_DEPTH {
        return None;
    }
    out.extend(value.items().unwrap_or_default().into_iter().flat_map(|item| dashed(lines(item, depth + 1))));
    for (key, member) in value.members().unwrap_or_default() {
        match block(member, depth + 1) {
            Some(nested) => {
                out.push(format!("{}:", text(&key)));
                out.extend(nested.into_iter().map(|line| format!("  {line}")));
            }
            None => out.push(format!("{}: {}", text(&key), inline(member))),
        }
    }
    (!out.is_empty()).then_some(out)
}

fn dashed(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().enumerate().map(|(index, line)| format!("{} {line}", if index == 0 { '-' } else { ' ' }))
}

/// JSON is valid YAML, so whatever is not plain text is left as it is.
fn inline(value: JsonRef<'_>) -> String {
    value.as_str().map_or_else(|| value.compact().into_owned(), |content| text(&content))
}

/// Bare only where no reader could take it for anything but text.
fn text(content: &str) -> String {
    let name = crate::references::name_in(content).filter(|name| name.starts_with(char::is_alphanumeric));
    let is_plain = content.starts_with(char::is_alphabetic)
        && !content.ends_with(' ')
        && name.unwrap_or(content).chars().all(|letter| letter.is_alphanumeric() || " _-./@".contains(letter))
        && !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(content));
    if is_plain {
        return content.to_owned();
    }
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\n' => "\\n".into(),
        _ if letter.is_control() || "\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(letter) => {
            format!("\\u{:04x}", letter as u32)
        }
        _ => letter.into(),
    };
    format!("\"{}\"", content.chars().map(escape).collect::<String>())
}
