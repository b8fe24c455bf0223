//! Turns any name into a file's, which is safe and distinct on Linux, macOS and Windows.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::canonical::digest;

/// This leaves room for an ending within 255 bytes, and for a folder within Windows' 260 characters.
const LONGEST: usize = 120;
/// Only what Cordboard adds to a name follows this.
pub const MARK: char = '~';

fn escaped(letter: char) -> String {
    letter.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect()
}

/// The parts are joined by commas.
fn spelt(parts: &[String]) -> String {
    let is_unsafe = |letter: char| {
        let is_unseen =
            matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
        letter.is_control() || is_unseen || "<>:\"/\\|?*%~".contains(letter) || letter == ',' && parts.len() > 1
    };
    let part = |part: &String| {
        String::from_iter(part.chars().map(|own| if is_unsafe(own) { escaped(own) } else { own.into() }))
    };
    let mut stem = Vec::from_iter(parts.iter().map(part)).join(",");
    if let Some(last) = stem.chars().last().filter(|last| ". ".contains(*last)) {
        stem.replace_range(stem.len() - 1.., &escaped(last));
    }
    if let Some(first) =
        stem.chars().next().filter(|first| ". -".contains(*first) || cordboard_files::is_device_name(&stem))
    {
        stem.replace_range(..first.len_utf8(), &escaped(first));
    }
    stem
}

/// What a file system that ignores case and Unicode's forms sees.
pub fn folded(name: &str) -> String {
    name.to_uppercase().to_lowercase().nfd().collect()
}

/// A stem for each name. Those that a file system could confuse, with each other or with a stem that is `taken`,
/// get a hash, and equal names are numbered.
pub fn stems(names: &[Vec<String>], taken: &[&str]) -> Vec<String> {
    let spelt = Vec::from_iter(names.iter().map(|parts| spelt(parts)));
    let mut first_spelling: HashMap<String, Option<&str>> = HashMap::new();
    for stem in spelt.iter().map(String::as_str).chain(taken.iter().copied()) {
        first_spelling.entry(folded(stem)).or_insert(Some(stem)).take_if(|first| *first != stem);
    }
    let mut counts = HashMap::new();
    let distinct = |stem: &String| {
        let is_plain = !stem.is_empty() && stem.len() <= LONGEST && first_spelling[&folded(stem)].is_some();
        let hashed =
            || format!("{}{MARK}{}", &stem[..stem.floor_char_boundary(LONGEST)], &digest(stem.as_bytes())[..12]);
        let stem = if is_plain { stem.clone() } else { hashed() };
        let count = *counts.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
        if count == 1 { stem } else { format!("{stem}{MARK}{count}") }
    };
    spelt.iter().map(distinct).collect()
}

/// The stem of the object that a file belongs to.
pub fn stem_of<'a>(file: &'a str, endings: &[&str]) -> &'a str {
    let beside = endings.iter().find_map(|ending| file.strip_suffix(ending)?.strip_suffix(MARK));
    beside.or(file.strip_suffix(".yaml")).unwrap_or(file)
}
