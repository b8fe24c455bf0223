//! A client on a sandbox, for tests.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cordboard_executor::{Body, Client, ClientBuilder, Connection, Credentials, Error, ErrorKind};
use cordboard_registry::{Json, Registry, split_service};
use cordboard_runs::Changes;
pub use cordboard_sandbox::Options;
use cordboard_sandbox::{ACCESS_TOKEN, Sandbox};
use tempfile::TempDir;
use tower::ServiceExt;

/// A made-up org in this process, with every linked service. It reads no environment and opens no socket.
#[derive(Debug)]
#[non_exhaustive]
pub struct TestOrg {
    /// Calls the org and the services.
    pub client: Client,
    /// Plans, applies and undoes changes, with journals that end with this value.
    pub changes: Changes,
    sent: Arc<Mutex<Vec<Sent>>>,
    _journals: TempDir,
}

/// A request that reached the sandbox.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sent {
    /// The service that it was for, unless that is the platform.
    pub service: Option<String>,
    /// In capitals.
    pub method: String,
    /// Its path on that service.
    pub path: String,
    /// Its query, as it was encoded.
    pub query: Option<String>,
    /// Its body. One that is not JSON is given as text, and a file is left out.
    pub body: Option<Json>,
}

impl TestOrg {
    /// The usual org.
    pub fn new() -> Result<Self, Error> {
        Self::with(Options::default(), |builder| builder)
    }

    /// An org of another size or with faults, and a client with your own layers.
    pub fn with(options: Options, customise: impl FnOnce(ClientBuilder) -> ClientBuilder) -> Result<Self, Error> {
        let failed =
            |cause: &dyn std::fmt::Display| Error::new(ErrorKind::File, format!("cannot make the org: {cause}"));
        let sandbox = Sandbox::new(Registry::linked()?, options).map_err(|cause| failed(&cause))?;
        let (journals, sent) = (TempDir::new().map_err(|cause| failed(&cause))?, Arc::<Mutex<Vec<_>>>::default());
        let record = sent.clone();
        let transport = sandbox.service().map_request(move |request: http::Request<Body>| {
            lock(&record).push(Sent::of(&request));
            request
        });
        let connection = Connection::at("http://localhost", Credentials::access_token(ACCESS_TOKEN));
        let builder = Client::builder(connection.with_guest_token("sandbox").with_sandbox_services());
        let client = customise(builder).with_transport(transport).build()?;
        Ok(Self { changes: Changes::new(&client, journals.path().join("journals")), client, sent, _journals: journals })
    }

    /// The requests since this was last called, in order, with look-ups and retries.
    pub fn take_sent(&self) -> Vec<Sent> {
        std::mem::take(&mut lock(&self.sent))
    }
}

fn lock(sent: &Mutex<Vec<Sent>>) -> MutexGuard<'_, Vec<Sent>> {
    sent.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sent {
    fn of(request: &http::Request<Body>) -> Self {
        let (service, path) = split_service(request.uri().path());
        let text = request.body().bytes().filter(|bytes| !bytes.is_empty()).map(|bytes| String::from_utf8_lossy(bytes));
        Self {
            service: service.map(String::from),
            method: request.method().to_string(),
            path: path.to_owned(),
            query: request.uri().query().map(String::from),
            body: text.map(|text| Json::parse(&text).unwrap_or_else(|_| (*text).into())),
        }
    }
}
