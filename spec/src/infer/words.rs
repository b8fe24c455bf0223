//! Splits run-together path segments such as `wrapupcodes` into words.
//!
//! The dictionary is the words of the description's own camel-case names, weighted by how often they occur.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use heck::ToSnakeCase;
use serde::Deserialize;

use crate::api::Spec;

/// What summaries need to know of English and of the API's own terms.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wording {
    /// Segments that name an action.
    pub verbs: BTreeSet<String>,
    /// The words for each segment that the dictionary splits wrongly.
    pub segments: BTreeMap<String, String>,
    /// Words that are spelt with capitals.
    pub capitals: Vec<String>,
}

#[derive(Debug)]
pub struct Dictionary<'a> {
    counts: HashMap<String, u32>,
    wording: &'a Wording,
}

impl<'a> Dictionary<'a> {
    pub fn new(spec: &Spec, wording: &'a Wording) -> Self {
        let of_models = spec.models.iter().flat_map(|(name, model)| model.properties.keys().chain([name]));
        let of_parameters =
            spec.operations.iter().flat_map(|operation| &operation.parameters).map(|parameter| &parameter.name);
        let mut counts = HashMap::new();
        for name in of_models.chain(of_parameters) {
            for word in name.to_snake_case().split('_').filter(|word| word.len() > 2) {
                *counts.entry(word.trim_end_matches('s').to_owned()).or_insert(0) += 1;
            }
        }
        Self { counts, wording }
    }

    /// The segment in plain words.
    pub fn phrase(&self, segment: &str) -> String {
        let words = self.wording.segments.get(segment).cloned().unwrap_or_else(|| self.split(segment).join(" "));
        let spell = |word: &str| {
            let capitals = |word: &str| self.wording.capitals.iter().find(|known| known.eq_ignore_ascii_case(word));
            let plural = || Some(format!("{}s", capitals(word.strip_suffix('s')?)?));
            capitals(word).cloned().or_else(plural).unwrap_or_else(|| word.to_owned())
        };
        words.split(' ').map(spell).collect::<Vec<_>>().join(" ")
    }

    /// The likeliest split into known words, or the segment whole.
    fn split<'s>(&self, segment: &'s str) -> Vec<&'s str> {
        // A word costs this much less its log frequency, so a split must be much likelier than the whole.
        const COST_OF_A_WORD: f64 = 9.5;
        let mut best: Vec<Option<(f64, Vec<&str>)>> = vec![Some((0.0, Vec::new()))];
        for end in 1..=segment.len() {
            let ending_here = (0..end).filter_map(|start| {
                let (cost, words) = best[start].as_ref()?;
                let word = segment.get(start..end)?;
                let count = self.counts.get(word.trim_end_matches('s'))?;
                Some((cost + COST_OF_A_WORD - f64::from(*count).ln(), [words.as_slice(), &[word]].concat()))
            });
            best.push(ending_here.min_by(|left, right| left.0.total_cmp(&right.0)));
        }
        best.pop().flatten().map_or_else(|| vec![segment], |(_, words)| words)
    }
}

pub fn is_plural(phrase: &str) -> bool {
    singular(phrase) != phrase
}

pub fn singular(phrase: &str) -> String {
    const UNCHANGED: [&str; 10] =
        ["ss", "status", "alias", "analytics", "settings", "details", "SMS", "ADFS", "HRIS", "ICS"];
    const ENDINGS: [(&str, &str); 7] = [
        ("ies", "y"),
        ("sses", "ss"),
        ("statuses", "status"),
        ("aliases", "alias"),
        ("xes", "x"),
        ("ches", "ch"),
        ("s", ""),
    ];
    let changed = ENDINGS.iter().find_map(|(plural, one)| Some(format!("{}{one}", phrase.strip_suffix(plural)?)));
    changed.filter(|_| !UNCHANGED.iter().any(|ending| phrase.ends_with(ending))).unwrap_or_else(|| phrase.to_owned())
}

/// "a queue", "an edge", "a user", "an SMS address", or a plural as it is.
pub fn with_article(phrase: &str) -> String {
    let is_spelt_out = phrase.starts_with("SMS") || phrase.starts_with("HRIS");
    let sounds_like_you = ["us", "uni", "ut", "UR", "UU"].iter().any(|start| phrase.starts_with(start));
    let has_vowel_first = phrase.starts_with(|letter: char| "aeiouAEIO".contains(letter)) && !sounds_like_you;
    match phrase {
        _ if phrase.ends_with("settings") || phrase.ends_with("details") => phrase.to_owned(),
        _ if is_spelt_out || has_vowel_first => format!("an {phrase}"),
        _ => format!("a {phrase}"),
    }
}
