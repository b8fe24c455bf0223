//! The route at which a region publishes its description.

use cordboard_registry::{Auth, Description, Descriptor};
use http::Method;

/// Adds that route to a registry, since the description does not describe it. It takes no token.
#[derive(Debug)]
pub struct PublishedRoute;

impl PublishedRoute {
    /// With a space, so that no linked operation has it.
    pub const NAME: &str = "spec sync";
    pub const PATH: &str = "/api/v2/docs/swagger";
}

impl Description for PublishedRoute {
    fn amend(&self, _: &mut Descriptor) {}

    fn routes(&self) -> Vec<(String, Method, String)> {
        vec![(Self::NAME.into(), Method::GET, Self::PATH.into())]
    }

    fn operation(&self, _: &str) -> Option<Descriptor> {
        let mut descriptor = Descriptor::for_route(Method::GET, Self::PATH);
        (descriptor.name, descriptor.auth) = (Self::NAME.into(), Auth::None);
        Some(descriptor)
    }
}
