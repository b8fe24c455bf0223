//! Finds operations by everyday words, allowing for small typos.
//!
//! Every word of the query must match, or failing that all but one. Among the matches, the one with the fewest words that were not asked
//! for comes first, so that "user" finds `getUser` before the 300 operations that mention a user.

mod vocabulary;

use std::collections::HashMap;
use std::sync::Arc;

use self::vocabulary::{meanings, stems};
use crate::{Descriptor, Effect, Lifecycle};

const LONGEST_QUERY: usize = 200;

pub(crate) struct Index {
    words: Vec<String>,
    entries: Vec<Entry>,
}

struct Entry {
    operation: Arc<Descriptor>,
    /// The words of its name, as positions in [`Index::words`].
    named: Vec<usize>,
    /// The words of its summary, path and areas.
    described: Vec<usize>,
    /// The words of the fields that it can set.
    fields: Vec<usize>,
}

impl Index {
    pub fn new(operations: Vec<Arc<Descriptor>>) -> Self {
        let mut positions: HashMap<String, usize> = HashMap::new();
        let mut words = Vec::new();
        let mut place = |text: &str| -> Vec<usize> {
            let position = |stem: String| {
                *positions.entry(stem).or_insert_with_key(|stem| {
                    words.push(stem.clone());
                    words.len() - 1
                })
            };
            stems(text).into_iter().map(position).collect()
        };
        let entry = |operation: Arc<Descriptor>| Entry {
            named: place(&operation.name),
            described: place(&format!("{} {} {}", operation.summary, operation.path, operation.areas.join(" "))),
            fields: place(&field_names(&operation)),
            operation,
        };
        let entries = operations.into_iter().map(entry).collect();
        Self { words, entries }
    }

    pub fn search(&self, text: &str) -> Vec<Arc<Descriptor>> {
        let text: String = text.chars().take(LONGEST_QUERY).collect();
        let terms: Vec<Vec<f32>> = stems(&text).iter().map(|term| self.likeness_to(term)).collect();
        let matching = |may_miss| {
            self.entries.iter().filter_map(|entry| Some((entry.rank(&text, &terms, may_miss)?, entry))).collect()
        };
        let mut found: Vec<(Rank, &Entry)> = matching(0);
        if found.is_empty() && terms.len() > 1 {
            found = matching(1);
        }
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, entry)| entry.operation.clone()).collect()
    }

    /// How well each word of the index stands for `term`, from 0 to 1.
    fn likeness_to(&self, term: &str) -> Vec<f32> {
        let is_known = !meanings(term).is_empty() || self.words.iter().any(|word| word == term);
        let slips = match term.len() {
            _ if is_known => 0,
            ..=2 => 0,
            3..=7 => 1,
            _ => 2,
        };
        let is_slip = |word: &str| {
            slips > 0 && word.len().abs_diff(term.len()) <= slips && strsim::osa_distance(word, term) <= slips
        };
        let likeness = |word: &String| match word {
            _ if word == term => 1.0,
            _ if meanings(term).contains(&word.as_str()) => 0.95,
            _ if word.starts_with(term) => {
                if is_known {
                    0.5
                } else {
                    0.8
                }
            }
            _ if is_slip(word) => 0.7,
            _ => 0.0,
        };
        self.words.iter().map(likeness).collect()
    }
}

fn field_names(operation: &Descriptor) -> String {
    let fields = operation.body().map_or(&[][..], |body| body.shape.item().properties());
    fields.iter().filter(|field| !field.read_only).map(|field| field.name.as_str()).collect::<Vec<_>>().join(" ")
}

/// Sorts best first: an exact name, then what the platform still offers, then the higher score.
type Rank = (u8, bool, i32);

impl Entry {
    fn rank(&self, text: &str, terms: &[Vec<f32>], mut may_miss: usize) -> Option<Rank> {
        let operation = &self.operation;
        if operation.name == text || operation.aliases.iter().any(|alias| alias == text) {
            return Some((0, false, 0));
        }
        if operation.name.eq_ignore_ascii_case(text) || operation.path == text {
            return Some((1, false, 0));
        }
        let best = |words: &[usize], term: &[f32]| words.iter().map(|word| term[*word]).fold(0.0, f32::max);
        let mut score = 0.0;
        for term in terms {
            match best(&self.named, term).max(0.9 * best(&self.described, term)).max(0.45 * best(&self.fields, term)) {
                0.0 => may_miss = may_miss.checked_sub(1)?,
                likeness => score += likeness,
            }
        }
        let unasked = self.named.iter().skip(1).filter(|word| terms.iter().all(|term| term[**word] == 0.0)).count();
        score -= 0.12 * unasked as f32;
        // A task does a whole job, of which a route is one step.
        score += if operation.has_logic() { 0.1 } else { 0.0 };
        score += if operation.effect == Effect::Read { 0.02 } else { 0.0 };
        score -= if operation.lifecycle == Lifecycle::Preview { 0.1 } else { 0.0 };
        let is_outdated = matches!(operation.lifecycle, Lifecycle::Deprecated | Lifecycle::Retired);
        (!terms.is_empty()).then_some((2, is_outdated, (-1000.0 * score) as i32))
    }
}
