//! What people say, and what the platform calls it.

use heck::ToSnakeCase;

const FILLER: [&str; 20] = [
    "a", "an", "the", "of", "to", "for", "from", "in", "on", "by", "s", "is", "with", "how", "do", "i", "api", "v2",
    "and", "at",
];

/// Two words that stand for one.
const PHRASES: [(&str, &str, &str); 9] = [
    ("hang", "up", "hangup"),
    ("wrap", "up", "wrapup"),
    ("data", "table", "datatable"),
    ("log", "out", "logout"),
    ("sign", "out", "logout"),
    ("time", "off", "timeoff"),
    ("look", "up", "find"),
    ("call", "back", "callback"),
    ("voice", "mail", "voicemail"),
];

/// Everyday words, as stems, and the stems that they may mean.
const MEANINGS: [(&[&str], &[&str]); 25] = [
    (&["agent", "person", "people", "employee", "staff", "rep"], &["user", "member"]),
    (&["user"], &["member"]),
    (&["reset"], &["post"]),
    (&["deactivate", "disable"], &["patch", "state"]),
    (&["skill"], &["routingskill"]),
    (&["language"], &["routinglanguage"]),
    (&["hangup", "end", "kill", "drop"], &["disconnect"]),
    (&["add", "create", "new", "make", "assign"], &["post"]),
    (&["remove", "erase"], &["delete"]),
    (&["change", "edit", "update", "modify", "set", "rename"], &["patch", "put"]),
    (&["show", "view", "fetch", "read", "see"], &["get"]),
    (&["all", "every"], &["list"]),
    (&["find", "lookup"], &["search", "query", "list"]),
    (&["call", "interaction"], &["conversation"]),
    (&["disposition"], &["wrapup", "wrapupcode"]),
    (&["logout", "revoke"], &["token"]),
    (&["wfm"], &["workforcemanagement"]),
    (&["ivr"], &["flow"]),
    (&["report", "stat", "statistic"], &["analytic"]),
    (&["status"], &["presence"]),
    (&["customer"], &["externalcontact"]),
    (&["dialer", "dialler"], &["outbound"]),
    (&["holiday", "vacation", "leave"], &["timeoff"]),
    (&["org", "organisation"], &["organization"]),
    (&["my", "myself", "whoami"], &["me"]),
];

/// The stems of the words in a name, path, summary or query.
pub fn stems(text: &str) -> Vec<String> {
    let mut stems: Vec<String> = Vec::new();
    for word in text.to_snake_case().split('_').filter(|word| !word.is_empty()) {
        let stem = stem(word);
        let phrase =
            PHRASES.iter().find(|(first, second, _)| stems.last().is_some_and(|last| last == first) && *second == stem);
        match (phrase, stems.last_mut()) {
            (Some((_, _, joined)), Some(last)) => *last = (*joined).to_owned(),
            _ => stems.push(stem),
        }
    }
    stems.retain(|stem| !FILLER.contains(&stem.as_str()));
    stems
}

fn stem(word: &str) -> String {
    if word.len() <= 3 || word.ends_with("ss") || word.ends_with("us") {
        return word.to_owned();
    }
    let endings = [("ies", "y"), ("sses", "ss"), ("uses", "us"), ("s", "")];
    let singular =
        endings.iter().find_map(|(plural, singular)| Some(format!("{}{singular}", word.strip_suffix(plural)?)));
    singular.unwrap_or_else(|| word.to_owned())
}

pub fn meanings(stem: &str) -> &'static [&'static str] {
    MEANINGS.iter().find(|(everyday, _)| everyday.contains(&stem)).map_or(&[], |(_, meanings)| meanings)
}
