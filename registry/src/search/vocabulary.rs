//! The words that people use, as crates declare them with `search_words!`.

use std::collections::HashMap;

use super::document::{Document, segments};
use super::words::stems;

/// As long as "do not call list".
const LONGEST_PHRASE: usize = 4;

/// One use of `search_words!`.
#[derive(Debug)]
pub struct SearchWords(pub &'static str);

#[derive(Default)]
pub struct Vocabulary {
    /// Phrases, as stems, that are the same as one word wherever they are.
    spellings: HashMap<Vec<String>, String>,
    /// What else a word in a question may mean.
    meanings: HashMap<String, Vec<String>>,
    pub keywords: Vec<Keywords>,
}

/// What people say when they want an operation, or any at a route.
pub struct Keywords {
    /// As it was written.
    pub subject: String,
    methods: Vec<String>,
    route: Vec<String>,
    /// How commonly it is wanted, from 0.
    pub commonness: usize,
    pub phrases: Vec<String>,
}

/// How near an operation is to the subject of some keywords.
#[derive(Clone, Copy, PartialEq)]
pub enum Nearness {
    Named,
    /// At the route, or on one of its items.
    AtRoute,
    Below,
}

impl Keywords {
    pub fn nearness(&self, document: &Document, route: &[&str]) -> Option<Nearness> {
        if self.route.is_empty() {
            return (document.names[0] == self.subject).then_some(Nearness::Named);
        }
        let (start, rest) = route.split_at_checked(self.route.len())?;
        if start != self.route {
            return None;
        }
        match rest {
            _ if !self.methods.is_empty() => {
                (rest.is_empty() && self.methods.contains(&document.method)).then_some(Nearness::Named)
            }
            [] | ["*"] | ["query"] => Some(Nearness::AtRoute),
            _ => Some(Nearness::Below),
        }
    }
}

impl Vocabulary {
    pub fn parse(text: &str) -> Self {
        let mut vocabulary = Self::default();
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        for (said, meant) in lines.clone().filter_map(|line| line.split_once(" = ")) {
            let meant = stems(meant).concat();
            vocabulary.spellings.extend(said.split(',').map(|phrase| (stems(phrase), meant.clone())));
        }
        for line in lines {
            if let Some((said, meant)) = line.split_once(" ~ ") {
                for word in said.split(',') {
                    let (word, meant) = (vocabulary.terms(word).join(" "), vocabulary.terms(meant));
                    vocabulary.meanings.entry(word).or_default().extend(meant);
                }
            } else if let Some((subject, phrases)) = line.split_once(':') {
                vocabulary.keywords.push(keywords(subject, phrases));
            }
        }
        vocabulary
    }

    pub fn terms(&self, text: &str) -> Vec<String> {
        self.respell(&stems(text))
    }

    /// With one spelling for each thing that has several.
    pub fn respell(&self, mut stems: &[String]) -> Vec<String> {
        let mut terms = Vec::new();
        while let Some(first) = stems.first() {
            let mut lengths = (1..=stems.len().min(LONGEST_PHRASE)).rev();
            let phrase = lengths.find_map(|length| Some((length, self.spellings.get(&stems[..length])?)));
            let (length, term) = phrase.unwrap_or((1, first));
            terms.push(term.clone());
            stems = &stems[length..];
        }
        terms
    }

    /// `term` is one word, or two with a space between.
    pub fn meanings(&self, term: &str) -> &[String] {
        self.meanings.get(term).map_or(&[], Vec::as_slice)
    }

    /// Every word that it gives a meaning or a spelling.
    pub fn known_words(&self) -> impl Iterator<Item = &str> {
        let explained = self.meanings.keys().flat_map(|term| term.split(' '));
        explained.chain(self.spellings.keys().flatten().map(String::as_str))
    }
}

fn keywords(subject: &str, phrases: &str) -> Keywords {
    let bare = subject.trim_start_matches('+');
    let (commonness, bare) = (subject.len() - bare.len(), bare.trim());
    let (methods, route) = bare.find('/').map_or(("", ""), |start| bare.split_at(start));
    Keywords {
        subject: bare.to_owned(),
        methods: methods.split_whitespace().map(String::from).collect(),
        route: segments(route).map(String::from).collect(),
        commonness,
        phrases: phrases.split(',').map(String::from).collect(),
    }
}
