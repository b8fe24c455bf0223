//! The command line up to the cursor, as words.

pub struct Line {
    /// Without their quotes. The last is the one being typed, and may be empty.
    pub words: Vec<String>,
    is_in_quotes: bool,
}

impl Line {
    /// A quote that is still open is no error here, as it is to the libraries that split shell words.
    pub fn split(text: &str, escape: char) -> Self {
        let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
        let mut letters = text.chars();
        while let Some(letter) = letters.next() {
            match (quote, letter) {
                (Some(open), _) if letter == open => quote = None,
                (None | Some('"'), _) if letter == escape => match letters.next() {
                    Some('\n') | None => {}
                    Some(escaped) => word.get_or_insert_default().push(escaped),
                },
                (None, '\'' | '"') => (quote, word) = (Some(letter), Some(word.unwrap_or_default())),
                (None, _) if letter.is_whitespace() => words.extend(word.take()),
                _ => word.get_or_insert_default().push(letter),
            }
        }
        words.push(word.unwrap_or_default());
        Self { words, is_in_quotes: quote.is_some() }
    }

    /// What bash must put in place of `replaced`, the end of the last word, to make that word `candidate`.
    pub fn for_bash(&self, candidate: &str, replaced: &str) -> Option<String> {
        let replaced = if self.is_in_quotes { replaced.to_owned() } else { Self::split(replaced, '\\').words.pop()? };
        let rest = candidate.strip_prefix(self.words.last()?.strip_suffix(&replaced)?)?;
        if self.is_in_quotes {
            return (!rest.contains(['\'', '"', '$', '`', '\\', '!'])).then(|| rest.to_owned());
        }
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_.,:=/+@%".contains(letter);
        Some(rest.chars().flat_map(|letter| (!is_plain(letter)).then_some('\\').into_iter().chain([letter])).collect())
    }
}
