//! A sandbox in this process, whose requests are counted and can be made to fail.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cordboard::{Client, Connection, Credentials, Error, Registry};
use cordboard_runs::{Journals, Plan, RowOutcome, RowReport, Start, Undo};
use cordboard_sandbox::Sandbox;
use cordboard_snapshots::{Options, Promotion, Side, Taken};
use serde_json::Value;
use tempfile::TempDir;
use tower::ServiceExt;

pub const LAG: Duration = Duration::from_secs(3);

pub struct Org {
    pub sandbox: Sandbox,
    pub client: Client,
    pub journals: Journals,
    pub home: TempDir,
    requests: Arc<Mutex<Vec<String>>>,
    forbidden: Arc<Mutex<Option<&'static str>>>,
}

pub fn kinds(kinds: &[&str]) -> Options {
    let mut options = Options::default();
    options.kinds = kinds.iter().map(ToString::to_string).collect();
    options
}

/// Every file below a folder, by its path there.
pub fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        match entry.path().is_dir() {
            true => {
                found.extend(files(&entry.path()).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)))
            }
            false => drop(found.insert(name, std::fs::read(entry.path()).unwrap())),
        }
    }
    found
}

/// What went wrong in these rows.
pub fn troubles(rows: &[RowReport]) -> Vec<String> {
    let is_expected = |row: &&RowReport| row.outcome != RowOutcome::Irreversible;
    let told = |row: &RowReport| {
        Some(format!("{:?} {:?}: {}", row.params, row.steps.first().map(|step| &step.operation), row.error.as_ref()?))
    };
    rows.iter().filter(is_expected).filter_map(told).collect()
}

impl Org {
    /// The made-up org. Its reads trail its writes, so its tests pause the clock.
    pub fn seeded() -> Self {
        Self::new(1, false)
    }

    /// An org with nothing in it, and other ids.
    pub fn empty() -> Self {
        Self::new(2, true)
    }

    pub fn new(seed: u64, empty: bool) -> Self {
        let mut options = cordboard_sandbox::Options::default();
        (options.seed, options.empty, options.users, options.faults.lag) = (seed, empty, 30, LAG);
        let sandbox = Sandbox::new(Registry::linked().unwrap(), options).unwrap();
        let (requests, forbidden) = (Arc::<Mutex<Vec<String>>>::default(), Arc::<Mutex<Option<&str>>>::default());
        let (service, log, refused) = (sandbox.service(), requests.clone(), forbidden.clone());
        let tap = service.map_request(move |mut request: http::Request<cordboard::Body>| {
            let line = format!("{} {}", request.method(), request.uri().path());
            if refused.lock().unwrap().is_some_and(|part| line.contains(part)) {
                *request.method_mut() = http::Method::TRACE;
            }
            log.lock().unwrap().push(line);
            request
        });
        let connection = Connection::at("http://localhost", Credentials::access_token("sandbox"));
        let (client, home) =
            (Client::builder(connection).with_transport(tap).build().unwrap(), TempDir::new().unwrap());
        Self { sandbox, client, journals: Journals::at(home.path().join("journals")), home, requests, forbidden }
    }

    /// Makes each request whose method and path have this text fail.
    pub fn fail(&self, part: Option<&'static str>) {
        *self.forbidden.lock().unwrap() = part;
    }

    /// Those since the last time.
    pub fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.requests.lock().unwrap())
    }

    /// Sends a call, and waits until reads show it.
    pub async fn call(&self, operation: &str, params: Value) -> Value {
        let reply = self.client.call(operation, params).await.unwrap();
        tokio::time::sleep(LAG).await;
        reply.decode().unwrap_or_default()
    }

    pub async fn get(&self, kind: &str, name: &str) -> Value {
        tokio::time::sleep(LAG).await;
        self.client.object(kind, name, &[]).await.unwrap().decode().unwrap()
    }

    pub fn side(&self) -> Side {
        Side::Org(self.client.clone())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn file(&self, name: &str, text: impl AsRef<[u8]>) -> Side {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
        Side::Path(self.path(name))
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub async fn snapshot(&self, name: &str, options: &Options) -> Taken {
        tokio::time::sleep(LAG).await;
        cordboard_snapshots::take(&self.client, &self.path(name), options).await.unwrap()
    }

    /// Each change, as `kind name field,field`.
    pub async fn diff(&self, other: &Side, options: &Options) -> Vec<String> {
        tokio::time::sleep(LAG).await;
        let diff = cordboard_snapshots::diff(self.client.registry(), other, &self.side(), options).await.unwrap();
        assert!(diff.unread.is_empty(), "{:#?}", diff.unread);
        diff.changes.iter().map(|change| serde_json::to_string(change).unwrap()).collect()
    }

    pub async fn plan(&self, promotion: &Promotion) -> Result<Plan, Error> {
        promotion.plan(&self.client, &self.journals, drop).await.map(|promoted| promoted.plan)
    }

    /// Applies it as another process would: from its file, given its secrets again.
    pub async fn apply(&self, plan: &Plan) -> Vec<RowReport> {
        let (mut saved, mut rows) = (Plan::from_file(&String::from_utf8(plan.to_file()).unwrap()).unwrap(), Vec::new());
        plan.secrets().iter().for_each(|(name, value)| saved.give_secret(name, value).unwrap());
        saved.start(&self.client, &self.journals, Start::Afresh).await.unwrap().finish(|row| rows.push(row)).await;
        rows
    }

    /// Promotes it whole, and checks that a second promotion, made at once, has nothing to send.
    pub async fn promote(&self, promotion: &Promotion) -> Plan {
        let plan = self.plan(promotion).await.unwrap();
        let failed = troubles(&self.apply(&plan).await);
        assert!(failed.is_empty(), "{}", failed.join("\n"));
        let again = self.plan(promotion).await.unwrap();
        assert!(
            again.rows().next().is_none(),
            "{}",
            Vec::from_iter(again.rows().map(|row| row.to_json().to_string())).join("\n")
        );
        plan
    }

    pub async fn undo(&self) -> Vec<RowReport> {
        let mut rows = Vec::new();
        Undo::of(None).apply(&self.client, &self.journals, |row| rows.push(row)).await.unwrap();
        rows
    }
}
