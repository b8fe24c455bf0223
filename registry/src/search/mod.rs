//! Finds operations by everyday words, by name, or by a pasted route.

mod document;
mod index;
mod pasted;
mod question;
mod vocabulary;
mod words;

use std::sync::Arc;

use self::document::{Action, Document};
use self::index::Index;
pub use self::vocabulary::SearchWords;
use self::vocabulary::Vocabulary;
use crate::{Descriptor, Effect, Lifecycle, Place, Shape};

const LONGEST_QUERY: usize = 2000;
/// Longer lists of values are time zones, languages and the like, which say nothing of the operation.
const MOST_VALUES: usize = 40;

inventory::collect!(SearchWords);

/// Teaches search the words that people use for a crate's operations. `docs/plugins.md` gives the format.
///
/// ```
/// cordboard_registry::search_words!("
///     booth, terminal ~ kiosk
///     + POST /api/v2/kiosks/*/restart: frozen screen, not responding
/// ");
/// ```
#[macro_export]
macro_rules! search_words {
    ($text:expr) => {
        $crate::__private::inventory::submit! { $crate::__private::SearchWords($text) }
    };
}

pub(crate) struct Search {
    operations: Vec<Arc<Descriptor>>,
    index: Index,
}

impl Search {
    pub fn new(operations: Vec<Arc<Descriptor>>) -> Self {
        let documents = operations.iter().map(|operation| document(operation)).collect();
        Self { operations, index: Index::new(documents, linked_vocabulary()) }
    }

    /// Best first, and never empty unless `is_wanted` takes nothing.
    pub fn find(&self, text: &str, is_wanted: impl Fn(&Descriptor) -> bool) -> Vec<Arc<Descriptor>> {
        let text: String = text.chars().take(LONGEST_QUERY).collect();
        let found = self.index.rank(&text, &|place| is_wanted(&self.operations[place]));
        found.into_iter().map(|place| self.operations[place].clone()).collect()
    }

    pub fn unused_keywords(&self) -> Vec<String> {
        self.index.unused_keywords()
    }
}

fn linked_vocabulary() -> Vocabulary {
    // Link order is arbitrary, and the ranking must not be.
    let mut texts: Vec<&str> = inventory::iter::<SearchWords>.into_iter().map(|words| words.0).collect();
    texts.sort_unstable();
    Vocabulary::parse(&texts.join("\n"))
}

fn document(operation: &Descriptor) -> Document {
    let (mut fields, mut values) = (Vec::new(), Vec::new());
    let mut add = |name: &str, shape: &Shape| {
        fields.push(name.to_owned());
        values.extend(Some(&shape.item().values).filter(|all| all.len() <= MOST_VALUES).into_iter().flatten().cloned());
    };
    for param in &operation.params {
        match param.place {
            Place::Body => {
                let writable = param.shape.item().properties().iter().filter(|field| !field.read_only);
                writable.for_each(|field| add(&field.name, &field.shape));
            }
            Place::Path => {}
            _ => add(&param.key, &param.shape),
        }
    }
    let method = operation.method.as_ref().map_or("", http::Method::as_str);
    Document {
        names: [&operation.name].into_iter().chain(&operation.aliases).cloned().collect(),
        method: method.to_owned(),
        path: operation.wire_path().to_owned(),
        summary: operation.summary.clone(),
        // A synced description brings the vendor's prose, which must not change the order.
        description: operation.description.clone().filter(|_| operation.has_logic()).unwrap_or_default(),
        areas: operation.areas.join(" "),
        fields: fields.join(" "),
        values: values.join(" "),
        permissions: operation.permissions.names.clone(),
        action: match (operation.effect, method) {
            (Effect::Read, _) => Action::Read,
            (Effect::Delete, _) => Action::Delete,
            (_, "PUT" | "PATCH") => Action::Update,
            _ => Action::Create,
        },
        is_preview: operation.lifecycle == Lifecycle::Preview,
        is_outdated: matches!(operation.lifecycle, Lifecycle::Deprecated | Lifecycle::Retired),
    }
}
