//! Splits text into the words that are compared.

use heck::ToSnakeCase;
use rust_stemmers::{Algorithm, Stemmer};

/// These say nothing, even beside another word.
const FILLER: &str = "a an the of to for from by s with api v2 and at or this that these those their his her its our your \
    some any please i we you they he she it them us do does did be been being is are was were has have had can could \
    would should will want need just about as into so there then than t certain specific particular given existing";
/// These count only in a pair of words, such as "log in" and "not working".
const PARTICLES: &str = "in on off out up not no who what which when where why how many much one still all every each";
/// Stemming would make each the same as a word with another meaning.
const UNSTEMMED: [(&str, &str); 12] = [
    ("routing", "routing"),
    ("setting", "setting"),
    ("settings", "setting"),
    ("caller", "caller"),
    ("callers", "caller"),
    ("logged", "logged"),
    ("management", "management"),
    ("activity", "activity"),
    ("activities", "activity"),
    ("general", "general"),
    ("listing", "listing"),
    ("messaging", "messaging"),
];

/// In lower case, without punctuation or filler, and with `camelCase` split.
pub fn split(text: &str) -> Vec<String> {
    let text = text.replace(['’', '`'], "'").replace("n't", " not").replace("cannot", "not");
    // Only its capitals tell a direct-dial number from the verb.
    let text = text.replace("DIDs", "dids").replace("DID", "dids").replace("WebRTC", "webrtc");
    let text = text.replace("OAuth", "oauth").replace("WhatsApp", "whatsapp");
    let is_filler = |word: &str| FILLER.split_ascii_whitespace().any(|filler| filler == word);
    text.to_snake_case().split('_').filter(|word| !word.is_empty() && !is_filler(word)).map(String::from).collect()
}

pub fn is_particle(word: &str) -> bool {
    PARTICLES.split(' ').any(|particle| particle == word)
}

pub fn stem(word: &str) -> String {
    match UNSTEMMED.iter().find(|(own, _)| *own == word) {
        Some((_, stem)) => (*stem).to_owned(),
        None if is_particle(word) => word.to_owned(),
        None => Stemmer::create(Algorithm::English).stem(word).into_owned(),
    }
}

pub fn stems(text: &str) -> Vec<String> {
    split(text).iter().map(|word| stem(word)).collect()
}
