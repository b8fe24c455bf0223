//! Runs each job with every client against one server, checks that their rows agree, and prints the figures.
//!
//! Run it through `bench/run`.

mod measure;
mod rounds;
mod server;
mod tls;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};

use crate::measure::{Client, Cost, Rows};
use crate::rounds::{CPU, MEMORY, Rounds, WALL, median_start};
use crate::server::{ALLOWED, Server};

const ONE_CALL: &str = "call getUser userId=u0 -o jsonl";

#[derive(Parser)]
struct Options {
    /// The default is all of them
    jobs: Vec<Job>,
    /// Run another build of Cordboard too, such as the last release
    #[arg(long, value_name = "BINARY")]
    against: Option<String>,
    /// Leave out the official SDKs, which take most of the time
    #[arg(long)]
    no_sdks: bool,
    /// Make the jobs tiny, only to show that they still run
    #[arg(long)]
    smoke: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Job {
    Start,
    Tls,
    Batch,
    Walk,
    Plan,
    Sandbox,
    Ahead,
    Rate,
}

struct Bench {
    server: Server,
    options: Options,
}

fn main() -> Result<()> {
    let bench = Bench { options: Options::parse(), server: Server::start()? };
    let jobs = if bench.options.jobs.is_empty() { Job::value_variants() } else { &bench.options.jobs };
    jobs.iter().try_for_each(|job| match job {
        Job::Start => bench.start(),
        Job::Tls => bench.tls(),
        Job::Batch => bench.batch(),
        Job::Walk => bench.walk(),
        Job::Plan => bench.plan(),
        Job::Sandbox => bench.sandbox(),
        Job::Ahead => bench.ahead(),
        Job::Rate => bench.rate(),
    })
}

fn beside(name: &str) -> String {
    std::env::current_exe().unwrap_or_default().with_file_name(name).display().to_string()
}

fn check_count(rows: Rows, expected: u64) -> Result<()> {
    ensure!(rows.count == expected, "there are {} rows, and not {expected}", rows.count);
    Ok(())
}

fn lines(operation: &str, param: &str, count: u64) -> String {
    (0..count)
        .map(|number| format!("{{\"operation\":\"{operation}\",\"params\":{{\"{param}\":\"u{number}\"}}}}\n"))
        .collect()
}

impl Bench {
    fn size<T>(&self, full: T, smoke: T) -> T {
        if self.options.smoke { smoke } else { full }
    }

    fn cordboard(&self, token: &str, arguments: &str, input: String) -> Client {
        let variables =
            vec![("CORDBOARD_API_URL", self.server.origin.clone()), ("GENESYSCLOUD_ACCESS_TOKEN", token.into())];
        let binary = beside("cordboard");
        Client { variables, input, ..Client::new("Cordboard", [&*binary].into_iter().chain(arguments.split(' '))) }
    }

    /// This build, and any other that it is run against.
    fn builds(&self, ours: Client) -> Vec<Client> {
        let other = self.options.against.clone().map(|binary| {
            let mut other = Client { name: "The other build", ..ours.clone() };
            other.command[0] = binary;
            other
        });
        [ours].into_iter().chain(other).collect()
    }

    /// Bare reqwest and the official SDKs, which all take `ORIGIN JOB COUNT`.
    fn peers(&self, origin: &str, job: &str, count: u64) -> Vec<Client> {
        let count = count.to_string();
        let peer = |name, program: &[&str]| Client::new(name, [program, &[origin, job, &count]].concat());
        let sdks = [
            peer("JavaScript SDK", &["node", "bench/clients/sdk.mjs"]),
            Client { most_rounds: 1, ..peer("Python SDK", &[".venv/bin/python", "bench/clients/sdk.py"]) },
        ];
        let sdks = sdks.into_iter().filter(|_| !self.options.no_sdks);
        [peer("Bare reqwest", &[&beside("floor")])].into_iter().chain(sdks).collect()
    }

    fn with_peers(&self, ours: Client, job: &str, count: u64) -> Vec<Client> {
        [self.builds(ours), self.peers(&self.server.origin, job, count)].concat()
    }

    fn compare_starts(&self, clients: &[Client]) -> Result<()> {
        let measure = if self.options.smoke { Client::time } else { median_start };
        let rounds = Rounds::run(clients, self.size(9, 1), measure)?;
        rounds.print(&[WALL]);
        check_count(rounds.rows()?, 1)
    }

    fn start(&self) -> Result<()> {
        println!("Start, one getUser, exit");
        self.compare_starts(&self.with_peers(self.cordboard("t", ONE_CALL, String::new()), "users", 1))
    }

    /// Each client trusts its usual roots, and the server's authority beside them. The SDKs keep no login, so they
    /// are given a token.
    fn tls(&self) -> Result<()> {
        println!("The same over TLS, with the system's roots and a cached login");
        let (folder, origin) = (tempfile::tempdir()?, &self.server.tls_origin);
        let path = |name: &str| folder.path().join(name).display().to_string();
        std::fs::write(path("ca.pem"), &self.server.authority)?;
        let mut clients = self.builds(self.cordboard("", ONE_CALL, String::new()));
        for client in &mut clients {
            client.variables = vec![
                ("CORDBOARD_HOME", path(client.name)),
                ("CORDBOARD_API_URL", origin.clone()),
                ("CORDBOARD_LOGIN_URL", origin.clone()),
                ("CORDBOARD_CA_FILE", path("ca.pem")),
                ("GENESYSCLOUD_OAUTHCLIENT_ID", "id".into()),
                ("GENESYSCLOUD_OAUTHCLIENT_SECRET", "secret".into()),
            ];
            client.time()?;
        }
        let logins = self.server.logins();
        ensure!(logins == clients.len(), "the builds signed in {logins} times, and not once each");
        let variables = vec![("NODE_EXTRA_CA_CERTS", path("ca.pem")), ("EXTRA_CA_FILE", path("ca.pem"))];
        let trusting = |peer| Client { variables: variables.clone(), ..peer };
        clients.extend(self.peers(origin, "users", 1).into_iter().map(trusting));
        self.compare_starts(&clients)?;
        ensure!(self.server.logins() == logins, "the cached login was not used");
        Ok(())
    }

    fn batch(&self) -> Result<()> {
        let count = self.size(5000, 20);
        println!("{count} getUser, 16 at a time");
        let ours = self.cordboard("t", "batch --concurrency 16", lines("getUser", "userId", count));
        let rounds = Rounds::run(&self.with_peers(ours, "users", count), self.size(9, 1), Client::cost)?;
        rounds.print(&[CPU, MEMORY]);
        check_count(rounds.rows()?, count)
    }

    fn walk(&self) -> Result<()> {
        let pages = self.size(200, 1);
        let ours = |pages: u64| {
            let query = format!("body.interval={pages} body.paging.pageSize=100 body.paging.pageNumber=1");
            let call = format!("call postAnalyticsConversationsDetailsQuery {query} --all -o jsonl");
            self.cordboard("t", &call, String::new())
        };
        let page_bytes = cordboard_bench::conversations(1, 1).to_string().len() as u64;
        println!("{pages} pages of 100 conversations, {} MB", pages * page_bytes / 1_000_000);
        let rounds = Rounds::run(&self.with_peers(ours(pages), "conversations", pages), self.size(7, 1), Client::cost)?;
        rounds.print(&[CPU, MEMORY]);
        check_count(rounds.rows()?, pages * 100)?;
        let longer = ours(pages * 10).cost()?;
        println!("  Ten times the pages: {:.1} MB", longer.megabytes);
        check_count(longer.rows, pages * 1000)
    }

    fn plan(&self) -> Result<()> {
        let count = self.size(100_000, 20);
        println!("A plan of {count} new users, from a CSV of six columns");
        let row = |number: u64| {
            let (team, division) = (number % 40, "00000000-0000-4000-8000-000000000001");
            format!("Person {number},person{number}@example.com,Agent,Team {team},{division},active\n")
        };
        let sheet = tempfile::Builder::new().suffix(".csv").tempfile()?;
        let rows: String = (0..count).map(row).collect();
        std::fs::write(&sheet, format!("name,email,title,department,divisionId,state\n{rows}"))?;
        let mut ours = self.cordboard("t", "bulk -o jsonl postUsers", String::new());
        ours.command.push(sheet.path().display().to_string());
        let rounds = Rounds::run(&self.builds(ours), self.size(3, 1), Client::cost)?;
        rounds.print(&[WALL, MEMORY]);
        ensure!(rounds.rows()? == Rows::all_planned(count), "not every row was planned");
        Ok(())
    }

    fn sandbox(&self) -> Result<()> {
        let users = self.size(100_000, 20);
        println!("The sandbox's start, with {users} users");
        let ours = self.cordboard("t", &format!("sandbox --port 0 --users {users}"), String::new());
        Rounds::run(&self.builds(ours), self.size(5, 1), Client::time_to_listen)?.print(&[WALL]);
        Ok(())
    }

    fn ahead(&self) -> Result<()> {
        let pages = self.size(100, 3);
        println!("{pages} numbered pages, 100 ms each");
        let list = format!("call getUsers jabberId={pages} --all -o jsonl");
        let ahead = self.cordboard("ahead", &list, String::new()).time()?;
        let in_order = self.cordboard("t", "batch", lines("getUser", "userId", pages * 25)).time()?.rows;
        let page = |number| format!("{{\"operation\":\"getUsers\",\"params\":{{\"pageNumber\":{number}}}}}\n");
        let singly = self.cordboard("one", "batch --concurrency 1", (1..=pages).map(page).collect()).time()?.wall;
        let (wall, throttled) =
            (ahead.wall, self.server.spending("ahead").context("the walk called nothing")?.throttled);
        println!("  --all {wall:.2} s, one at a time {singly:.2} s ({:.1} x), {throttled} throttled", singly / wall);
        ensure!(ahead.rows == in_order, "the walk's rows are not in order");
        check_count(in_order, pages * 25)
    }

    /// The two ways of pacing run side by side, each with its own token, since both mostly wait.
    fn rate(&self) -> Result<()> {
        let count = self.size(1200, 5);
        println!("{count} calls against a limit of {ALLOWED} a minute");
        let run = |token: &str, limit: Option<u64>| -> Result<String> {
            let mut client = self.cordboard(token, "batch --concurrency 16", lines("getGroup", "groupId", count));
            client.variables.extend(limit.map(|limit| ("CORDBOARD_RATE_LIMIT", limit.to_string())));
            let Cost { wall, rows, .. } = client.time()?;
            let spending = self.server.spending(token).context("the batch called nothing")?;
            ensure!(rows.count == count && spending.served == count, "some calls were lost or repeated");
            // An even pace is judged by the time that it took, and bursts by the windows that they used.
            let minutes = if limit.is_some() { wall / 60.0 } else { (wall / 60.0).ceil() };
            let used = 100.0 * count as f64 / (ALLOWED as f64 * minutes);
            Ok(format!("{wall:.1} s, {used:.1}% of the allowance, {} answered 429", spending.throttled))
        };
        std::thread::scope(|scope| {
            let by_headers = scope.spawn(|| run("headers", None));
            println!("  By CORDBOARD_RATE_LIMIT: {}", run("even", Some(ALLOWED))?);
            println!("  By the rate headers:     {}", by_headers.join().ok().context("the run panicked")??);
            Ok(())
        })
    }
}
