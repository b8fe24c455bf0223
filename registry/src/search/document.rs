//! An operation as the text that search reads.

/// What an operation does, or what a question asks to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Read,
    Create,
    Update,
    Delete,
}

pub struct Document {
    /// Its name, and then its aliases.
    pub names: Vec<String>,
    /// Empty for a task, as its path is.
    pub method: String,
    pub path: String,
    pub summary: String,
    pub description: String,
    pub areas: String,
    /// Its parameters, and what its body can set.
    pub fields: String,
    /// The listed values of those.
    pub values: String,
    pub permissions: Vec<String>,
    pub action: Action,
    pub is_preview: bool,
    pub is_outdated: bool,
}

impl Document {
    pub fn is_task(&self) -> bool {
        self.method.is_empty()
    }

    /// The segments after any `/api/v2`, with `*` for each id.
    pub fn route(&self) -> Vec<&str> {
        segments(&self.path).map(|segment| if segment.starts_with('{') { "*" } else { segment }).collect()
    }
}

pub fn segments(path: &str) -> impl Iterator<Item = &str> {
    path.strip_prefix("/api/v2").unwrap_or(path).split('/').filter(|segment| !segment.is_empty())
}
