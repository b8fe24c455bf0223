//! What a registry learns at run time, from an API description that is newer than the program.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use http::Method;

use crate::Descriptor;

/// A source of operations and parameters beside the linked ones. A registry asks it as little and as late as it
/// can, so that a call to a linked operation costs one [`Self::amend`].
pub trait Description: Send + Sync + 'static {
    /// Adds what it knows to a linked operation, such as newer parameters and help text.
    fn amend(&self, linked: &mut Descriptor);

    /// The name, method and path of each of its operations. Those that are linked are passed over.
    fn routes(&self) -> Vec<(String, Method, String)>;

    /// One of its operations.
    fn operation(&self, name: &str) -> Option<Descriptor>;
}

pub(crate) struct Loaded {
    pub description: Box<dyn Description>,
    unlinked: OnceLock<HashMap<String, Unlinked>>,
}

pub(crate) struct Unlinked {
    pub method: Method,
    pub path: String,
    descriptor: OnceLock<Option<Arc<Descriptor>>>,
}

impl Loaded {
    pub fn new(description: impl Description) -> Self {
        Self { description: Box::new(description), unlinked: OnceLock::new() }
    }

    pub fn unlinked(&self, is_linked: impl Fn(&str) -> bool) -> &HashMap<String, Unlinked> {
        self.unlinked.get_or_init(|| {
            let routes = self.description.routes().into_iter().filter(|(name, ..)| !is_linked(name));
            routes.map(|(name, method, path)| (name, Unlinked { method, path, descriptor: OnceLock::new() })).collect()
        })
    }

    pub fn descriptor(&self, name: &str) -> Option<Arc<Descriptor>> {
        let unlinked = self.unlinked.get()?.get(name)?;
        unlinked.descriptor.get_or_init(|| self.description.operation(name).map(Arc::new)).clone()
    }
}
