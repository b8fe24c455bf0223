//! Fetches the description that a region publishes.

use anyhow::{Context, Result, ensure};
use cordboard::registry::{Auth, Description, Descriptor};
use cordboard::{Call, CallContext, Credentials, Observer, Params, Registry};
use futures_util::TryStreamExt;
use http::Method;

use crate::console;
use crate::description::{Document, MOST_BYTES};
use crate::exit::refused;
use crate::session::Session;

const PATH: &str = "/api/v2/docs/swagger";
/// With spaces, so that no linked operation has it.
const NAME: &str = "spec sync";

/// The description does not describe its own route, which takes no token.
struct OwnRoute;

impl Description for OwnRoute {
    fn amend(&self, _: &mut Descriptor) {}

    fn routes(&self) -> Vec<(String, Method, String)> {
        vec![(NAME.into(), Method::GET, PATH.into())]
    }

    fn operation(&self, _: &str) -> Option<Descriptor> {
        let mut descriptor = Descriptor::for_route(Method::GET, PATH);
        (descriptor.name, descriptor.auth) = (NAME.into(), Auth::None);
        Some(descriptor)
    }
}

pub async fn description(session: &Session) -> Result<Document> {
    if session.global.sandbox {
        return Err(refused("the sandbox publishes no description; leave out --sandbox, or pass --file"));
    }
    let mut connection = session.connection()?;
    connection.credentials = Credentials::default();
    let mut context = CallContext::default();
    context.progress = Some(Observer::new(console::observe));
    let registry = Registry::linked()?.with_description(OwnRoute);
    let client = session.builders()(connection).with_registry(registry).with_context(context).build()?;
    let fetch = async {
        let (mut download, mut bytes) = (client.download(Call::new(NAME, Params::new())).await?, Vec::new());
        while let Some(chunk) = TryStreamExt::try_next(&mut download).await? {
            bytes.extend_from_slice(&chunk);
            ensure!(bytes.len() <= MOST_BYTES, "it is larger than the limit of {} MiB", MOST_BYTES >> 20);
        }
        super::parse(&bytes)
    };
    fetch.await.with_context(|| format!("cannot use {}{PATH}", client.api_url()))
}
