//! The ways in which text stands for an object.

/// `id:` sends what follows as it is.
pub(super) const ESCAPE: &str = "id:";
pub(super) const PREFIXES: [&str; 3] = ["name:", "email:", ESCAPE];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Key<'a> {
    Name(&'a str),
    Email(&'a str),
    /// A name, a natural key or an id.
    Any(&'a str),
}

impl<'a> Key<'a> {
    /// `None` for text with neither prefix.
    pub fn of(value: &'a str) -> Option<Self> {
        let email = || value.strip_prefix("email:").map(str::trim).map(Self::Email);
        value.strip_prefix("name:").map(Self::Name).or_else(email)
    }

    pub fn text(self) -> &'a str {
        let (Self::Name(text) | Self::Email(text) | Self::Any(text)) = self;
        text
    }

    /// The field in which a search looks for it.
    pub fn search_field(self) -> &'static str {
        if let Self::Email(_) = self { "email" } else { "name" }
    }
}

/// Splits `a,name:B,name:C` before each prefix. Other commas may belong to a name.
pub(super) fn split_joined(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (comma, _) in text.match_indices(',') {
        if PREFIXES.iter().any(|prefix| text[comma + 1..].trim_start().starts_with(prefix)) {
            parts.push(text[start..comma].trim_start());
            start = comma + 1;
        }
    }
    parts.push(if start == 0 { text } else { text[start..].trim_start() });
    parts
}
