//! Ranks documents for a question.
//!
//! Each word of the question adds its rarity, times the weight of the best place where a document has it or something
//! that it may mean. Parts of a route that were not asked for count against it, so that "user" finds `getUser` before
//! the 300 operations below it. The sum is then scaled by how well the verb fits, and by how commonly it is wanted.

use foldhash::{HashMap, HashMapExt};

use super::document::Document;
use super::pasted::exactness;
use super::question::{Intent, verbs};
use super::vocabulary::{Nearness, Vocabulary};
use super::words::{is_particle, split, stem};

// The weight of a word by where a document has it.
const IN_SUBJECT: f32 = 1.0;
const IN_KEYWORDS: f32 = 0.9;
const IN_KEYWORDS_OF_ROUTE: f32 = 0.85;
const IN_TITLE: f32 = 0.85;
const IN_KEYWORDS_ABOVE: f32 = 0.6;
const IN_AREA: f32 = 0.6;
const IN_DESCRIPTION: f32 = 0.4;
const IN_FIELDS: f32 = 0.4;
const IN_PERMISSIONS: f32 = 0.35;
const IN_VALUES: f32 = 0.3;
// The weight of a word by how it stands for the one that was typed.
const AS_MEANING: f32 = 0.85;
const AS_COMPLETION: f32 = 0.8;
const AS_PAIR: f32 = 0.45;
const AS_BARE_VERB: f32 = 0.05;
/// What an unasked part of a route takes from the score, as a share.
const UNASKED: f32 = 0.14;
const FOR_COMMONNESS: f32 = 0.1;
const FOR_TASK: f32 = 1.05;
const FOR_ID_NEEDED: f32 = 0.95;
const FOR_JOB_STATUS: f32 = 0.85;
const FOR_PREVIEW: f32 = 0.92;
const FOR_OUTDATED: f32 = 0.6;
/// A document is listed if it is among the first few, or has this share of the best score.
const LISTED_SHARE: f32 = 0.5;
const ALWAYS_LISTED: usize = 10;
const MOST_WORDS: usize = 30;

pub struct Index {
    entries: Vec<Entry>,
    vocabulary: Vocabulary,
    /// For each word or pair of words, the documents that have it and its weight there.
    postings: HashMap<String, Vec<(usize, f32)>>,
    /// Whole words, in order, for completing and correcting what was typed.
    dictionary: Vec<String>,
}

struct Entry {
    document: Document,
    /// The terms of each fixed segment of its route, and how much it matters that the segment was asked for.
    segments: Vec<(Vec<String>, f32)>,
    /// The terms that stand for the whole of it.
    keywords: Vec<String>,
    reads_one: bool,
    prior: f32,
}

/// A word of the question, as the terms that may stand for it and their weights.
type Alternatives = Vec<(String, f32)>;

fn pairs(terms: &[String]) -> impl Iterator<Item = String> {
    terms.windows(2).map(|pair| pair.join(" "))
}

/// Stems each word once, which is most of the time that indexing would take.
struct Analyzer<'a> {
    vocabulary: &'a Vocabulary,
    terms: HashMap<String, Vec<String>>,
    stems: HashMap<String, String>,
}

impl Analyzer<'_> {
    fn terms(&mut self, text: &str) -> &[String] {
        if !self.terms.contains_key(text) {
            let stem_of = |word| self.stems.entry(word).or_insert_with_key(|word| stem(word)).clone();
            let stems = Vec::from_iter(split(text).into_iter().map(stem_of));
            self.terms.insert(text.to_owned(), self.vocabulary.respell(&stems));
        }
        &self.terms[text]
    }

    /// Gives the entry, and the weight of each of its terms.
    fn entry(&mut self, document: Document) -> (Entry, HashMap<String, f32>) {
        let (mut weights, route) = (HashMap::<String, f32>::new(), document.route());
        let mut add = |terms: &[String], weight: f32, with_pairs: bool| {
            let words = terms.iter().filter(|term| !is_particle(term)).cloned();
            for term in words.chain(pairs(terms).filter(|_| with_pairs)) {
                let known = weights.entry(term).or_default();
                *known = known.max(weight);
            }
        };
        // A summary's first word only says the method.
        let title = document.summary.split_once(' ').filter(|_| !document.is_task());
        add(self.terms(title.map_or(&document.summary, |(_, rest)| rest)), IN_TITLE, true);
        add(self.terms(&document.summary), IN_AREA, false);
        let (title_words, fixed) = (split(&document.summary), Vec::from_iter(route.iter().filter(|own| **own != "*")));
        let mut segments = Vec::new();
        for (place, segment) in fixed.iter().enumerate() {
            // Only the summary shows where the words of `schedulegroups` begin.
            let within =
                title_words.iter().filter(|word| word.len() > 2 && segment.contains(word.trim_end_matches('y')));
            let within = Vec::from_iter(within.map(String::as_str)).join(" ");
            let terms = self.terms(if within.is_empty() { segment } else { &within }).to_vec();
            // A segment such as `query` leaves the one before it the subject.
            let is_manner = |segment: &str| matches!(segment, "query" | "jobs");
            let is_last = fixed[place + 1..].iter().all(|later| is_manner(later));
            add(&terms, if is_last { IN_SUBJECT } else { IN_TITLE }, false);
            add(self.terms(segment), IN_TITLE, false);
            segments.push((
                terms,
                if is_manner(segment) {
                    0.1
                } else if is_last {
                    1.0
                } else if place == 0 {
                    0.5
                } else {
                    0.75
                },
            ));
        }
        let others = [
            (&document.areas, IN_AREA),
            (&document.description, IN_DESCRIPTION),
            (&document.fields, IN_FIELDS),
            (&document.permissions.join(" "), IN_PERMISSIONS),
            (&document.values, IN_VALUES),
        ];
        for (text, weight) in others {
            text.split(' ').for_each(|word| add(self.terms(word), weight, true));
        }
        let (mut commonness, mut keywords, vocabulary) = (0, Vec::new(), self.vocabulary);
        for declared in &vocabulary.keywords {
            let Some(nearness) = declared.nearness(&document, &route) else { continue };
            let weight = [IN_KEYWORDS, IN_KEYWORDS_OF_ROUTE, IN_KEYWORDS_ABOVE][nearness as usize];
            for phrase in &declared.phrases {
                let terms = self.terms(phrase);
                add(terms, weight, true);
                keywords.extend(terms.iter().filter(|_| nearness != Nearness::Below).cloned());
            }
            if nearness != Nearness::Below {
                commonness = commonness.max(declared.commonness + 1);
            }
        }
        // A task has no route, and its summary says more than most questions ask.
        segments.extend(document.is_task().then(|| (Vec::new(), 2.0)));
        let follows_job = route.windows(2).any(|pair| pair[0].ends_with("jobs") && pair[1] == "*");
        let reads_one = document.method == "GET" && route.last() == Some(&"*");
        let factors = [
            (follows_job, FOR_JOB_STATUS),
            (document.is_task(), FOR_TASK),
            (document.is_preview, FOR_PREVIEW),
            (document.is_outdated, FOR_OUTDATED),
        ];
        let factor: f32 = factors.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product();
        let prior = factor * (1.0 + FOR_COMMONNESS * commonness as f32);
        (Entry { document, segments, keywords, reads_one, prior }, weights)
    }
}

impl Index {
    pub fn new(documents: Vec<Document>, vocabulary: Vocabulary) -> Self {
        let mut analyzer = Analyzer { vocabulary: &vocabulary, terms: HashMap::new(), stems: HashMap::new() };
        let (mut entries, mut postings) = (Vec::new(), HashMap::<String, Vec<_>>::new());
        for (place, document) in documents.into_iter().enumerate() {
            let (entry, weights) = analyzer.entry(document);
            weights.into_iter().for_each(|(term, weight)| postings.entry(term).or_default().push((place, weight)));
            entries.push(entry);
        }
        let declared = vocabulary.known_words().map(String::from).chain(verbs().map(String::from));
        let mut dictionary = Vec::from_iter(analyzer.stems.into_keys().chain(declared));
        dictionary.sort_unstable();
        dictionary.dedup();
        Self { entries, vocabulary, postings, dictionary }
    }

    /// The subjects of keywords that no document has, which are mistakes unless their area is not linked.
    pub fn unused_keywords(&self) -> Vec<String> {
        let routes = Vec::from_iter(self.entries.iter().map(|entry| (&entry.document, entry.document.route())));
        let unused = self
            .vocabulary
            .keywords
            .iter()
            .filter(|keywords| routes.iter().all(|(document, route)| keywords.nearness(document, route).is_none()));
        unused.map(|keywords| keywords.subject.clone()).collect()
    }

    /// The places of the documents, best first. Where nothing matches, they are the commonest.
    pub fn rank(&self, text: &str, is_wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let (scores, exactness) = (self.scores(text), exactness(text));
        let wanted = self.entries.iter().enumerate().filter(|(place, _)| is_wanted(*place));
        let mut ranked = Vec::from_iter(wanted.map(|(place, entry)| {
            let exactness = exactness(&entry.document).unwrap_or((usize::MAX, 0));
            (exactness, scores[place], entry.prior, place)
        }));
        ranked.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)).then(b.2.total_cmp(&a.2)));
        let best = ranked.iter().map(|(_, score, ..)| *score).fold(0.0, f32::max);
        let listed = ranked.iter().enumerate().take_while(|(rank, (exactness, score, ..))| {
            let is_near = *score > 0.0 && *score >= LISTED_SHARE * best;
            exactness.0 < usize::MAX || is_near || (*rank < ALWAYS_LISTED && (*score > 0.0 || best == 0.0))
        });
        listed.map(|(_, (.., place))| *place).collect()
    }

    fn scores(&self, text: &str) -> Vec<f32> {
        let typed = Vec::from_iter(split(text).into_iter().take(MOST_WORDS));
        let words = Vec::from_iter(typed.iter().map(|word| self.corrected(word)));
        let intent = Intent::of(text, &words);
        let bare_verb = intent.bare_verb.filter(|_| words.len() > 1).map(|place| stem(&words[place]));
        let terms = self.vocabulary.respell(&Vec::from_iter(words.iter().map(|word| stem(word))));
        let mut asked: Vec<(Alternatives, f32)> = Vec::new();
        for (place, term) in terms.iter().enumerate().filter(|(place, term)| !terms[..*place].contains(term)) {
            let mut alternatives = self.alternatives(term);
            if let Some(start) = typed.last().filter(|last| place + 1 == terms.len() && !self.is_known(last)) {
                let completions = self.dictionary.iter().filter(|word| word.starts_with(start));
                alternatives
                    .extend(completions.flat_map(|word| self.vocabulary.terms(word)).map(|term| (term, AS_COMPLETION)));
            }
            asked.push((alternatives, if Some(term) == bare_verb.as_ref() { AS_BARE_VERB } else { 1.0 }));
        }
        for pair in pairs(&terms) {
            let is_phrase = !self.vocabulary.meanings(&pair).is_empty() || pair.split(' ').any(is_particle);
            asked.push((self.alternatives(&pair), if is_phrase { 1.5 * AS_PAIR } else { AS_PAIR }));
        }
        let mut sums = vec![0.0; self.entries.len()];
        asked.iter().for_each(|(alternatives, share)| self.add_best(alternatives, *share, &mut sums));
        let is_asked = |term: &String| {
            asked.iter().any(|(all, share)| *share > AS_BARE_VERB && all.iter().any(|(own, _)| own == term))
        };
        let score = |(sum, entry): (f32, &Entry)| {
            if sum == 0.0 {
                return 0.0;
            }
            let unasked = entry.segments.iter().map(|(terms, weight)| {
                weight * (1.0 - terms.iter().filter(|term| is_asked(term)).count() as f32 / terms.len().max(1) as f32)
            });
            // Who says what it is for need not know where the platform keeps it.
            let leniency = if entry.keywords.iter().any(is_asked) { 0.35 } else { 1.0 };
            let fit = intent.fit(entry.document.action, entry.document.is_task());
            let fit = if entry.reads_one && !intent.wants_one { fit * FOR_ID_NEEDED } else { fit };
            sum * fit * entry.prior / (1.0 + UNASKED * leniency * unasked.sum::<f32>())
        };
        sums.into_iter().zip(&self.entries).map(score).collect()
    }

    fn alternatives(&self, term: &str) -> Alternatives {
        let meanings = self.vocabulary.meanings(term).iter().map(|meaning| (meaning.clone(), AS_MEANING));
        [(term.to_owned(), 1.0)].into_iter().chain(meanings).collect()
    }

    /// Adds to each document the best that any of a word's alternatives gives it.
    fn add_best(&self, alternatives: &Alternatives, share: f32, sums: &mut [f32]) {
        let mut best = vec![0.0_f32; sums.len()];
        for (term, likeness) in alternatives {
            self.postings.get(term).into_iter().flatten().for_each(|(place, weight)| {
                best[*place] = best[*place].max(likeness * weight);
            });
        }
        // BM25's inverse document frequency, in which a mention among the fields hardly counts.
        let (all, having) = (sums.len() as f32, best.iter().map(|weight| weight.powi(3)).sum::<f32>());
        let rarity = (1.0 + (all - having + 0.5) / (having + 4.0)).ln();
        sums.iter_mut().zip(best).for_each(|(sum, best)| *sum += share * rarity * best);
    }

    fn is_known(&self, word: &str) -> bool {
        let stem = stem(word);
        self.postings.contains_key(&stem)
            || [word, &stem].iter().any(|own| self.dictionary.binary_search_by(|known| known.as_str().cmp(own)).is_ok())
    }

    /// The commonest word that an unknown one is a slip for, unless it is the start of a word.
    fn corrected(&self, word: &str) -> String {
        let slips = if word.len() < 8 { 1 } else { 2 };
        if word.len() < 4 || is_particle(word) || self.is_known(word) {
            return word.to_owned();
        }
        let near = self.dictionary.iter().filter(|known| known.len().abs_diff(word.len()) <= slips);
        let near =
            near.map(|known| (strsim::osa_distance(known, word), known)).filter(|(distance, _)| *distance <= slips);
        let uses = |known: &str| self.postings.get(&stem(known)).map_or(0, Vec::len);
        let best =
            near.min_by_key(|(distance, known)| (*distance, !known.starts_with(word), std::cmp::Reverse(uses(known))));
        best.map_or(word, |(_, known)| known).to_owned()
    }
}
