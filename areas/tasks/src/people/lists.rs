//! Lists in one cell, such as `Billing:5, "Sales, EMEA":3`.

use super::user::Ability;

const SEPARATORS: [char; 4] = [',', ';', '\n', '\r'];
/// A name that was typed without its quotes may hold this many separators.
const MOST_INNER_SEPARATORS: usize = 5;

/// An entry, as the known skill that it names.
pub struct Entry<'a> {
    pub skill: &'a Ability,
    pub proficiency: Option<f64>,
}

pub fn of_names<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().map(quoted).collect::<Vec<_>>().join(", ")
}

pub fn of_abilities(abilities: &[Ability]) -> String {
    let entry = |ability: &Ability| format!("{}:{}", quoted(&ability.name), ability.proficiency);
    // The platform promises no order, and two exports of the same org should be the same.
    let mut sorted: Vec<&Ability> = abilities.iter().collect();
    sorted.sort_by_key(|ability| &ability.name);
    sorted.into_iter().map(entry).collect::<Vec<_>>().join(", ")
}

fn quoted(name: &str) -> String {
    if name.contains(SEPARATORS) || name.contains('"') || name.trim() != name {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name.to_owned()
    }
}

/// Reads a list of skills. Which commas and colons are part of a name is settled by the names that exist.
pub fn read<'a>(text: &str, known: &'a [Ability]) -> Result<Vec<Entry<'a>>, String> {
    let (mut entries, mut rest) = (Vec::<Entry<'a>>::new(), text);
    loop {
        rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() || SEPARATORS.contains(&letter));
        if rest.is_empty() {
            return Ok(entries);
        }
        let (entry, after) = next_entry(rest, known)?;
        if entry.proficiency.is_some_and(|proficiency| !(0.0..=5.0).contains(&proficiency)) {
            return Err(format!("the proficiency of {} must be from 0 to 5", entry.skill.name));
        }
        match entries.iter().find(|earlier| earlier.skill.id == entry.skill.id) {
            None => entries.push(entry),
            Some(earlier) if earlier.proficiency == entry.proficiency => {}
            Some(_) => return Err(format!("{} is listed twice, with different proficiencies", entry.skill.name)),
        }
        rest = after;
    }
}

/// Takes the longest entry that names a skill, unless its parts all name skills too.
fn next_entry<'a, 'b>(text: &'b str, known: &'a [Ability]) -> Result<(Entry<'a>, &'b str), String> {
    let closing_quote = text.strip_prefix('"').and_then(end_of_quotes).map_or(0, |end| end + 1);
    let separators = text.match_indices(SEPARATORS).map(|(at, _)| at).filter(|at| *at > closing_quote);
    let ends: Vec<usize> = separators.chain([text.len()]).take(MOST_INNER_SEPARATORS + 1).collect();
    for &end in ends.iter().rev() {
        let (whole, rest) = text.split_at(end);
        let Some(entry) = entry(whole, known)? else { continue };
        if end > ends[0] && whole.split(SEPARATORS).all(|part| matches!(self::entry(part, known), Ok(Some(_)))) {
            let name = &entry.skill.name;
            return Err(format!("{name} may be one skill or several; put each name in double quotes"));
        }
        return Ok((entry, rest));
    }
    Err(unknown(text[..ends[0]].trim(), known))
}

/// Where the closing quote is, in what follows the opening one.
fn end_of_quotes(inside: &str) -> Option<usize> {
    inside.replace("\"\"", "__").find('"')
}

fn entry<'a>(text: &str, known: &'a [Ability]) -> Result<Option<Entry<'a>>, String> {
    let rated = text.rsplit_once(':').and_then(|(name, number)| Some((name, Some(number.trim().parse().ok()?))));
    for (name, proficiency) in rated.into_iter().chain([(text, None)]) {
        if let Some(skill) = find(name.trim(), known)? {
            return Ok(Some(Entry { skill, proficiency }));
        }
    }
    Ok(None)
}

/// By id or whole name: exactly first, and then ignoring case.
fn find<'a>(name: &str, known: &'a [Ability]) -> Result<Option<&'a Ability>, String> {
    let inside = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
    let name = inside.map_or_else(|| name.to_owned(), |inside| inside.replace("\"\"", "\""));
    let mut found: Vec<&Ability> = known.iter().filter(|skill| skill.name == name || skill.id == name).collect();
    if found.is_empty() {
        let name = name.to_lowercase();
        found.extend(known.iter().filter(|skill| skill.name.to_lowercase() == name));
    }
    if found.len() > 1 {
        let ids: Vec<&str> = found.iter().map(|skill| skill.id.as_str()).collect();
        return Err(format!("{} skills are named {name}, so give one's id: {}", ids.len(), ids.join(", ")));
    }
    Ok(found.pop())
}

fn unknown(entry: &str, known: &[Ability]) -> String {
    let name = entry.rsplit_once(':').map_or(entry, |(name, _)| name).trim();
    if matches!(find(name, known), Ok(Some(_))) {
        return format!("in \"{entry}\", the colon must be followed by a proficiency from 0 to 5");
    }
    let start: String = name.trim_start_matches('"').to_lowercase().chars().take(3).collect();
    let near = known.iter().map(|skill| skill.name.as_str()).filter(|name| name.to_lowercase().contains(&start));
    let mut near: Vec<&str> = near.collect();
    near.sort_by_key(|near| near.len().abs_diff(name.len()));
    let name: String = name.chars().take(200).collect();
    match of_names(near.into_iter().take(5)).as_str() {
        "" => format!("no skill is named {name}; write the list like Billing:5, Spanish:3"),
        near => format!("no skill is named {name}; the nearest are {near}"),
    }
}
