//! Where items go when they are one part of a larger output.

use std::sync::Arc;

use cordboard::Json;

#[derive(Clone)]
pub struct Sink(Arc<dyn Fn(Json) + Send + Sync>);

impl Sink {
    pub fn new(take: impl Fn(Json) + Send + Sync + 'static) -> Self {
        Self(Arc::new(take))
    }

    pub fn take(&self, item: Json) {
        (self.0)(item);
    }
}
