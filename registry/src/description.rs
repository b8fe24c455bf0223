//! What a registry learns at run time, from an API description that is newer than the program.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use http::Method;

use crate::{Descriptor, Service};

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

/// The operations of a service that no linked crate declares. A call to any other reads nothing of it.
pub trait ServiceDescription: Send + Sync + 'static {
    /// Its address and credentials, unless they cannot be read.
    fn service(&self) -> Option<Service>;

    /// The name, method and [route](crate::service_route) of each of its operations.
    fn routes(&self) -> Vec<(String, Method, String)>;

    /// The operation with this name or alias.
    fn operation(&self, name: &str) -> Option<Descriptor>;
}

pub(crate) struct Added {
    pub name: &'static str,
    pub description: Box<dyn ServiceDescription>,
    routes: OnceLock<Vec<(String, Method, String)>>,
    descriptors: Mutex<HashMap<String, Arc<Descriptor>>>,
}

impl Added {
    pub fn new(name: String, description: Box<dyn ServiceDescription>) -> Self {
        // An area's name is static, as are the shapes of the service's operations.
        Self { name: name.leak(), description, routes: OnceLock::new(), descriptors: Mutex::default() }
    }

    pub fn routes(&self) -> &[(String, Method, String)] {
        self.routes.get_or_init(|| self.description.routes())
    }

    pub fn descriptor(&self, name: &str) -> Option<Arc<Descriptor>> {
        let mut known = self.descriptors.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.contains_key(name) {
            known.insert(name.to_owned(), self.description.operation(name)?.into());
        }
        known.get(name).cloned()
    }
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
