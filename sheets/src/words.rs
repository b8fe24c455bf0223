//! Compares and spells names as people do, whatever their case, spaces and punctuation.

const LONGEST_SHOWN: usize = 80;

/// `User Email` and `user_email` both give `useremail`.
pub fn plain(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What follows `name` at the start of `text`.
pub fn after<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut wanted = name.chars().filter(|letter| letter.is_alphanumeric()).peekable();
    wanted.peek()?;
    let mut rest = text.chars();
    let is_there = wanted.all(|letter| {
        rest.find(|own| own.is_alphanumeric()).is_some_and(|own| own.to_lowercase().eq(letter.to_lowercase()))
    });
    is_there.then_some(rest.as_str())
}

pub fn is_same(text: &str, name: &str) -> bool {
    after(text, name).is_some_and(is_only_punctuation)
}

/// Whether only punctuation is left, such as the star of a required column.
pub fn is_only_punctuation(rest: &str) -> bool {
    !rest.contains(char::is_alphanumeric)
}

/// `memberIds` gives `member`, and `skills` gives `skill`.
pub fn stem(name: &str) -> &str {
    let bare = ["Ids", "Id", ".id", "s"].iter().find_map(|ending| name.strip_suffix(ending));
    bare.filter(|bare| !bare.is_empty()).unwrap_or(name)
}

/// `acdAutoAnswer` gives `Acd Auto Answer`.
pub fn title(name: &str) -> String {
    let (mut title, mut previous) = (String::new(), ' ');
    for letter in name.chars() {
        if letter.is_alphanumeric() {
            let starts_word = !previous.is_alphanumeric() || (letter.is_uppercase() && !previous.is_uppercase());
            if starts_word && !title.is_empty() {
                title.push(' ');
            }
            title.push(if starts_word { letter.to_ascii_uppercase() } else { letter });
        }
        previous = letter;
    }
    title
}

/// `skills` gives `originalSkills`: the parameter in which a task takes the cell as it was exported.
pub fn original_param(key: &str) -> String {
    format!("original{}", title(key).replace(' ', ""))
}

/// Up to three names that `given` may be a slip for, as a phrase.
pub fn nearest<'a>(given: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let given = plain(given);
    let allowed = (given.len() / 3).max(2);
    let distance = |name: &str| {
        let name = plain(name);
        let slips = (name.len().abs_diff(given.len()) <= allowed).then(|| strsim::osa_distance(&given, &name));
        slips.filter(|slips| *slips <= allowed).or((given.len() > 3 && name.ends_with(&given)).then_some(allowed))
    };
    let mut near: Vec<(usize, &str)> = known.filter_map(|name| Some((distance(name)?, name))).collect();
    near.sort_unstable();
    near.dedup();
    let names: Vec<String> = near.iter().take(3).map(|(_, name)| format!("`{}`", shortened(name))).collect();
    (!names.is_empty()).then(|| names.join(" or "))
}

/// Text from a file, fit for one line of a message.
pub fn shortened(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(LONGEST_SHOWN).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

/// `A` for 0, `AA` for 26.
pub fn column_letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", column_letters(index / 26 - 1)) }
}

/// An email address or an id.
pub fn is_data(text: &str) -> bool {
    let is_email = text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'));
    let is_id = text.len() == 36 && text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    !text.contains(' ') && (is_email || is_id)
}
