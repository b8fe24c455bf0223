//! A sandbox behind a faulty network, with a folder of journals, for the engine in process or for the real binary.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use cordboard::{CancellationToken, Client, Connection, Credentials, Params, Registry};
use cordboard_runs::{Bulk, Journals, Plan, RowOutcome, RowReport, Start, Totals, Undo};
use cordboard_sandbox::Options;
use cordboard_sheets::Row;
use cordboard_sheets::read::Sheet;
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::api::{Api, Sent, items, text};
use super::network::{Fate, Hook, Network, TIMEOUT};
use crate::support::Shell;

pub struct Org {
    pub api: Api,
    /// Their ids, in the order of the platform's list.
    users: std::cell::OnceCell<Vec<String>>,
    lag: Duration,
    network: Arc<Network>,
    folder: TempDir,
}

/// What a run or an undo reported.
#[derive(Debug)]
pub struct Report {
    pub rows: Vec<RowReport>,
    pub totals: Totals,
}

impl Report {
    #[track_caller]
    pub fn is(self, outcomes: &[RowOutcome]) -> Self {
        assert_eq!(self.rows.iter().map(|row| row.outcome).collect::<Vec<_>>(), outcomes, "{}", self.lines());
        self
    }

    #[track_caller]
    pub fn all_are(self, outcome: RowOutcome) -> Self {
        let all = vec![outcome; self.totals.rows.max(1) as usize];
        self.is(&all)
    }

    pub fn lines(&self) -> String {
        self.rows.iter().map(|row| format!("{}\n", row.to_json())).collect()
    }
}

/// Rows numbered from 2, as under a header.
pub fn rows(operation: &str, params: impl IntoIterator<Item = Value>) -> Bulk {
    let rows = (2..).zip(params).map(|(number, params)| Row::new(number, Params::encode(&params).unwrap()));
    Bulk::new(operation, rows.collect())
}

pub fn sheet(operation: &str, csv: &str) -> Bulk {
    let descriptor = Registry::linked().unwrap().get(operation).unwrap();
    let sheet = Sheet::read(csv.as_bytes(), &descriptor, &Default::default()).unwrap();
    assert!(sheet.problems.is_empty(), "{:?}", sheet.problems);
    Bulk::new(operation, sheet.rows)
}

impl Org {
    pub fn new() -> Self {
        Self::with(12, Duration::ZERO)
    }

    pub fn lagging() -> Self {
        Self::with(12, Duration::from_secs(2))
    }

    /// One with other ids, at the same address.
    pub fn other() -> Self {
        Self::seeded(2, 12, Duration::ZERO)
    }

    pub fn with(users: usize, lag: Duration) -> Self {
        Self::seeded(1, users, lag)
    }

    fn seeded(seed: u64, users: usize, lag: Duration) -> Self {
        let mut options = Options::default();
        (options.seed, options.users, options.faults.lag) = (seed, users, lag);
        let api = Api::new(options);
        // In memory where that can be had, since a journal is synced before each write.
        let folder = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap();
        Self { network: Network::new(api.clone()), api, users: Default::default(), lag, folder }
    }

    pub fn user(&self, index: usize) -> String {
        let list = || self.api.list("users?state=any").iter().map(|user| text(&user["id"])).collect();
        self.users.get_or_init(list)[index].clone()
    }

    pub fn queue(&self, name: &str) -> String {
        self.api.id_of("routing/queues", name)
    }

    /// The sorted ids of a queue's own members.
    pub fn members(&self, queue: &str) -> Vec<String> {
        let members = self.api.list(&format!("routing/queues/{queue}/members?memberBy=user"));
        let mut ids: Vec<String> = members.iter().map(|member| text(&member["id"])).collect();
        ids.sort();
        ids
    }

    pub fn title(&self, user: usize) -> String {
        text(&self.api.get(&format!("users/{}", self.user(user)))["title"])
    }

    /// A run that gives each of these users the title.
    pub fn retitle(&self, users: impl IntoIterator<Item = usize>, title: &str) -> Bulk {
        rows(
            "patchUser",
            users.into_iter().map(|user| json!({ "userId": self.user(user), "body": { "title": title } })),
        )
    }

    /// A user's skills, languages, queues, groups and own grants, sorted.
    pub fn access(&self, id: &str) -> Vec<String> {
        let user = self.api.get(&format!("users/{id}?expand=skills,languages,groups"));
        let held = ["skills", "languages", "groups"].into_iter().flat_map(|list| items(&user[list]));
        let mut all: Vec<String> = held.map(|one| format!("{} {}", one["name"], one["proficiency"])).collect();
        for joined in [true, false] {
            let queues = self.api.list(&format!("users/{id}/queues?joined={joined}"));
            all.extend(queues.iter().map(|queue| format!("{} {joined}", queue["name"])));
        }
        let subject = self.api.get(&format!("authorization/subjects/{id}"));
        let grants = items(&subject["grants"]).iter().filter(|grant| grant["subjectId"] == id);
        all.extend(grants.map(|grant| format!("{} {}", grant["role"]["name"], grant["division"]["name"])));
        all.sort();
        all
    }

    /// A run that copies a user to `kim@example.com`.
    pub fn copy(&self, user: usize) -> Bulk {
        rows("copyUser", [json!({ "userId": self.user(user), "name": "Kim Lee", "email": "kim@example.com" })])
    }

    /// The id of the active user who has this email.
    pub fn user_with(&self, email: &str) -> Option<String> {
        self.api.list("users").iter().find(|user| user["email"] == email).map(|user| text(&user["id"]))
    }

    /// The path of the data table's rows.
    pub fn stores(&self) -> String {
        format!("flows/datatables/{}/rows", self.api.id_of("flows/datatables", "Stores"))
    }

    /// Waits until every write has landed, and shows in reads.
    pub async fn settle(&self) {
        tokio::time::sleep(TIMEOUT * 2 + self.lag).await;
    }

    pub fn hook(&self, hook: impl Hook) {
        *self.network.hook.lock().unwrap() = Box::new(hook);
    }

    /// Gives a fate to one write, counted from 0 and from now.
    pub fn at_write(&self, number: usize, fate: Fate) {
        let mut writes = 0;
        self.hook(move |sent: &Sent| {
            writes += usize::from(sent.is_write());
            if sent.is_write() && writes == number + 1 { fate } else { Fate::PASS }
        });
    }

    pub fn mend(&self) {
        self.hook(|_: &Sent| Fate::PASS);
    }

    pub fn requests(&self) -> Vec<Sent> {
        self.network.log.lock().unwrap().clone()
    }

    pub fn writes(&self) -> Vec<Sent> {
        self.requests().into_iter().filter(Sent::is_write).collect()
    }

    /// A client that remembers nothing, as a new process has.
    pub fn client(&self) -> Client {
        let network = self.network.clone();
        let transport = tower::service_fn(move |request| network.clone().carry(request));
        let connection = Connection::at("https://api.test", Credentials::access_token("given-token"));
        Client::builder(connection).with_transport(transport).with_timeout(TIMEOUT).build().unwrap()
    }

    pub fn journals(&self) -> Journals {
        Journals::at(self.folder.path())
    }

    pub fn add_journal(&self, id: &str, text: &str) {
        std::fs::write(self.folder.path().join(format!("{id}.jsonl")), text).unwrap();
    }

    pub async fn plan(&self, bulk: Bulk) -> Plan {
        bulk.plan(&self.client(), &self.journals(), drop).await.unwrap()
    }

    pub async fn apply(&self, plan: Plan) -> Report {
        self.finish(plan, Start::Afresh).await
    }

    pub async fn run(&self, bulk: Bulk) -> Report {
        let mut rows = Vec::new();
        let totals = bulk.apply(&self.client(), &self.journals(), |row| rows.push(row)).await.unwrap();
        Report { rows, totals }
    }

    /// Resumes the newest run.
    pub async fn resume(&self) -> Report {
        let run = self.journals().get(None).unwrap().id;
        self.finish(self.journals().stored_plan(&self.client(), &run).await.unwrap(), Start::Resume).await
    }

    /// Undoes the newest run.
    pub async fn undo(&self) -> Report {
        let (run, mut rows) = (self.journals().get(None).unwrap().id, Vec::new());
        let totals = Undo::of(Some(&run)).apply(&self.client(), &self.journals(), |row| rows.push(row)).await.unwrap();
        Report { rows, totals }
    }

    async fn finish(&self, plan: Plan, start: Start) -> Report {
        let (run, mut rows) = (plan.start(&self.client(), &self.journals(), start).await.unwrap(), Vec::new());
        let totals = run.finish(|row| rows.push(row)).await;
        Report { rows, totals }
    }

    fn next_kill(&self) -> CancellationToken {
        let kill = CancellationToken::new();
        *self.network.kill.lock().unwrap() = kill.clone();
        kill
    }

    /// Gives `None` if a fate killed the work.
    pub async fn unless_killed<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let (kill, mut work) = (self.next_kill(), Box::pin(work));
        tokio::select! {
            biased;
            () = kill.cancelled() => {}
            done = &mut work => return Some(done),
        }
        // A killed process runs no destructor, so what those write is taken back.
        let paths = std::fs::read_dir(self.folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let files: Vec<(Vec<u8>, PathBuf)> =
            paths.filter_map(|path| Some((std::fs::read(&path).ok()?, path))).collect();
        drop(work);
        for (content, path) in files {
            std::fs::write(path, content).unwrap();
        }
        None
    }

    /// Serves the org on loopback until the test ends, and gives its address.
    pub async fn serve(&self) -> String {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, network) = (format!("http://{}", listener.local_addr().unwrap()), self.network.clone());
        tokio::spawn(async move {
            loop {
                let (socket, network) = (TokioIo::new(listener.accept().await.unwrap().0), network.clone());
                let service = hyper::service::service_fn(move |request| network.clone().carry(request));
                tokio::spawn(hyper::server::conn::http1::Builder::new().serve_connection(socket, service));
            }
        });
        url
    }

    /// The real binary, with its journals in `journals/`.
    pub async fn shell(&self) -> Shell {
        shell_at(&self.serve().await)
    }

    /// Runs a command until a fate kills it, by SIGKILL.
    pub async fn run_until_killed(&self, shell: &Shell, line: &str) {
        let (kill, mut child) = (self.next_kill(), shell.start(line));
        tokio::select! {
            () = kill.cancelled() => {}
            status = child.wait() => panic!("`{line}` ended by itself: {status:?}"),
        }
        child.kill().await.unwrap();
    }
}

pub fn shell_at(url: &str) -> Shell {
    Shell::new().set("CORDBOARD_API_URL", url).set("GENESYSCLOUD_ACCESS_TOKEN", "t").set("CORDBOARD_HOME", ".")
}
