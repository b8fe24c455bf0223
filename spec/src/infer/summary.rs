//! Our own summary of each operation, from its method and path: "List a routing queue's members".

use super::words::{Dictionary, Wording, is_plural, singular, with_article};
use crate::api::{Operation, Spec};
use crate::names::upper_first;

/// Writes summaries for one description.
#[derive(Debug)]
pub struct Summaries<'a> {
    spec: &'a Spec,
    wording: &'a Wording,
    dictionary: Dictionary<'a>,
}

/// A path as English: the things that ids pick out, then what follows the last id.
struct Subject {
    owners: Vec<String>,
    tail: Vec<String>,
    is_mine: bool,
}

impl<'a> Summaries<'a> {
    pub fn new(spec: &'a Spec, wording: &'a Wording) -> Self {
        Self { spec, wording, dictionary: Dictionary::new(spec, wording) }
    }

    pub fn of(&self, operation: &Operation, is_paged: bool) -> String {
        let mut segments: Vec<&str> = operation.segments().collect();
        let is_verb = |segment: &mut &str| operation.method != "DELETE" && self.wording.verbs.contains(*segment);
        let action = if segments.len() > 1 { segments.pop_if(is_verb) } else { None };
        segments.pop_if(|segment| action.is_some() && *segment == "actions");
        let is_bulk = segments.contains(&"bulk");
        segments.retain(|segment| *segment != "bulk");
        let subject = self.subject(&segments);
        let last = subject.tail.last().map_or("", String::as_str);
        let is_list = is_paged
            || operation.reply().is_some_and(|reply| reply.is("array") || self.spec.field(reply, "entities").is_some());
        let sentence = match (action, operation.method.as_str()) {
            (Some(action), _) => format!("{} {}", self.dictionary.phrase(action), subject.whole()),
            (_, "GET") if is_list && !last.is_empty() => format!("list {}", subject.whole()),
            (_, "GET") => format!("get {}", subject.whole()),
            (_, "HEAD") => format!("check {}", subject.whole()),
            (_, "PUT") => format!("replace {}", subject.whole()),
            (_, "PATCH") => format!("update {}", subject.whole()),
            (_, "DELETE") => format!("delete {}", subject.whole()),
            _ if last.ends_with("jobs") => format!("start {}", subject.one_more()),
            _ if is_plural(last) && subject.owners.is_empty() => format!("create {}", subject.one_more()),
            _ if is_plural(last) => format!("add to {}", subject.whole()),
            _ => format!("submit {}", subject.whole()),
        };
        upper_first(sentence.trim()) + if is_bulk { " in bulk" } else { "" }
    }

    fn subject(&self, segments: &[&str]) -> Subject {
        let mut subject = Subject { owners: Vec::new(), tail: Vec::new(), is_mine: false };
        for segment in segments {
            match *segment {
                "me" | "mine" => {
                    subject.is_mine = true;
                    if segments.last() != Some(segment) {
                        subject.tail.pop_if(|word| word == "users" || word == "agents");
                    }
                }
                _ if !segment.starts_with('{') => subject.tail.push(self.dictionary.phrase(segment)),
                _ if subject.tail.is_empty() => {}
                _ => subject.owners.push(singular(&compound(&std::mem::take(&mut subject.tail)))),
            }
        }
        subject
    }
}

impl Subject {
    /// At most two levels are named, the innermost.
    fn whole(&self) -> String {
        let tail = compound(&self.tail);
        match (self.owners.as_slice(), tail.as_str()) {
            ([], "users" | "tokens" | "organizations") if self.is_mine => format!("my {}", singular(&tail)),
            ([], _) if self.is_mine => format!("my {tail}"),
            ([], _) => tail,
            ([only], "") => with_article(only),
            ([.., owner, thing], "") => format!("{} {thing}", possessive(owner)),
            ([.., owner], _) => format!("{} {tail}", possessive(owner)),
        }
    }

    fn one_more(&self) -> String {
        let thing = with_article(&singular(&compound(&self.tail)));
        self.owners.last().map_or(thing.clone(), |owner| format!("{thing} for {}", with_article(owner)))
    }
}

fn possessive(owner: &str) -> String {
    format!("{}'{}", with_article(owner), if owner.ends_with("settings") { "" } else { "s" })
}

/// Nouns before the last are singular, and none is said twice: "flows, data tables" is "flow data tables".
fn compound(phrases: &[String]) -> String {
    let Some((last, before)) = phrases.split_last() else { return String::new() };
    let mut words: Vec<String> = Vec::new();
    for phrase in before.iter().map(|phrase| singular(phrase)).chain([last.clone()]) {
        for word in phrase.split_whitespace() {
            words.pop_if(|previous| *previous == singular(word));
            words.push(word.to_owned());
        }
    }
    words.join(" ")
}
