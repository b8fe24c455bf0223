//! Runs each job with every client against one server, checks that their rows agree, and prints the figures.
//!
//! Run it through `bench/run`. With `--smoke` the jobs are tiny, and only show that it still works.

mod measure;
mod server;

use anyhow::{Context, Result, ensure};

use crate::measure::{Client, Cost, Rows};
use crate::server::{ALLOWED, Server};

struct Bench {
    server: Server,
    is_smoke: bool,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let bench = Bench { server: Server::start()?, is_smoke: arguments.iter().any(|argument| argument == "--smoke") };
    let named: Vec<&String> = arguments.iter().filter(|argument| !argument.starts_with("--")).collect();
    type Job = fn(&Bench) -> Result<()>;
    let jobs: [(&str, Job); 5] = [
        ("start", Bench::start),
        ("batch", Bench::batch),
        ("walk", Bench::walk),
        ("ahead", Bench::ahead),
        ("rate", Bench::rate),
    ];
    ensure!(
        named.iter().all(|name| jobs.iter().any(|(known, _)| name == known)),
        "the jobs are start, batch, walk, ahead and rate"
    );
    jobs.iter()
        .filter(|(name, _)| named.is_empty() || named.iter().any(|wanted| wanted == name))
        .try_for_each(|(_, job)| job(&bench))
}

fn beside(name: &str) -> String {
    std::env::current_exe().unwrap_or_default().with_file_name(name).display().to_string()
}

fn same_rows(rows: impl IntoIterator<Item = Rows>, expected: u64) -> Result<()> {
    let rows: Vec<Rows> = rows.into_iter().collect();
    ensure!(rows.iter().all(|one| *one == rows[0] && one.count == expected), "the clients' rows differ: {rows:?}");
    Ok(())
}

fn lines(operation: &str, param: &str, count: u64) -> String {
    (0..count)
        .map(|number| format!("{{\"operation\":\"{operation}\",\"params\":{{\"{param}\":\"u{number}\"}}}}\n"))
        .collect()
}

impl Bench {
    fn size<T>(&self, full: T, smoke: T) -> T {
        if self.is_smoke { smoke } else { full }
    }

    fn cordboard(&self, token: &str, arguments: &str, input: String) -> Client {
        Client {
            name: "Cordboard",
            command: [beside("cordboard")].into_iter().chain(arguments.split(' ').map(str::to_owned)).collect(),
            variables: vec![
                ("CORDBOARD_API_URL", self.server.origin.clone()),
                ("GENESYSCLOUD_ACCESS_TOKEN", token.into()),
            ],
            input,
        }
    }

    /// Cordboard, then the floor, then the JavaScript and Python SDKs.
    fn clients(&self, ours: Client, job: &str, count: u64) -> [Client; 4] {
        let other = |name, program: &[&str]| {
            let arguments = [self.server.origin.clone(), job.to_owned(), count.to_string()];
            let command = program.iter().map(|word| (*word).to_owned()).chain(arguments).collect();
            Client { name, command, variables: Vec::new(), input: String::new() }
        };
        let javascript = other("JavaScript SDK", &["node", "bench/clients/sdk.mjs"]);
        [
            ours,
            other("Bare reqwest", &[&beside("floor")]),
            javascript,
            other("Python SDK", &[".venv/bin/python", "bench/clients/sdk.py"]),
        ]
    }

    /// Prints each client's cost, and gives Cordboard's. The slower clients get fewer runs.
    fn compare(&self, clients: &[Client; 4], rows: u64) -> Result<Cost> {
        let runs = self.size([7, 7, 3, 1], [1; 4]);
        let costs: Vec<Cost> =
            clients.iter().zip(runs).map(|(client, runs)| client.cost(runs)).collect::<Result<_>>()?;
        same_rows(costs.iter().map(|cost| cost.rows), rows)?;
        for (client, Cost { cpu, megabytes, wall, .. }) in clients.iter().zip(&costs) {
            let (cpu_ratio, memory_ratio) = (cpu / costs[0].cpu, megabytes / costs[0].megabytes);
            println!(
                "  {:15} {cpu:6.2} CPU s ({cpu_ratio:5.1} x) {megabytes:6.1} MB ({memory_ratio:4.1} x) {wall:6.2} s wall",
                client.name
            );
        }
        Ok(costs[0])
    }

    fn start(&self) -> Result<()> {
        println!("Start, one getUser, exit");
        let clients = self.clients(self.cordboard("t", "call getUser userId=u0 -o jsonl", String::new()), "users", 1);
        let runs = self.size([201, 201, 11, 5], [1; 4]);
        let walls: Vec<(f64, Rows)> =
            clients.iter().zip(runs).map(|(client, runs)| client.wall(runs)).collect::<Result<_>>()?;
        for (client, (wall, _)) in clients.iter().zip(&walls) {
            println!("  {:15} {:7.1} ms ({:5.1} x)", client.name, wall * 1000.0, wall / walls[0].0);
        }
        same_rows(walls.iter().map(|(_, rows)| *rows), 1)
    }

    fn batch(&self) -> Result<()> {
        let count = self.size(5000, 20);
        println!("{count} getUser, 16 at a time");
        let ours = self.cordboard("t", "batch --concurrency 16", lines("getUser", "userId", count));
        self.compare(&self.clients(ours, "users", count), count).map(drop)
    }

    fn walk(&self) -> Result<()> {
        let pages = self.size(200, 1);
        let ours = |pages: u64| {
            let query = format!("body.interval={pages} body.paging.pageSize=100 body.paging.pageNumber=1");
            self.cordboard(
                "t",
                &format!("call postAnalyticsConversationsDetailsQuery {query} --all -o jsonl"),
                String::new(),
            )
        };
        let page_bytes = cordboard_bench::conversations(1, 1).to_string().len() as u64;
        println!("{pages} pages of 100 conversations, {} MB", pages * page_bytes / 1_000_000);
        let cost = self.compare(&self.clients(ours(pages), "conversations", pages), pages * 100)?;
        let longer = ours(pages * 10).cost(1)?;
        println!("  Ten times the pages: {:.1} MB, against {:.1} MB", longer.megabytes, cost.megabytes);
        same_rows([longer.rows], pages * 1000)
    }

    fn ahead(&self) -> Result<()> {
        let pages = self.size(100, 3);
        println!("{pages} numbered pages, 100 ms each");
        let list = format!("call getUsers jabberId={pages}");
        let (wall, rows) = self.cordboard("ahead", &format!("{list} --all -o jsonl"), String::new()).wall(1)?;
        let in_order = self.cordboard("t", "batch", lines("getUser", "userId", pages * 25)).wall(1)?.1;
        let page = |number| format!("{{\"operation\":\"getUsers\",\"params\":{{\"pageNumber\":{number}}}}}\n");
        let (one_at_a_time, _) =
            self.cordboard("one", "batch --concurrency 1", (1..=pages).map(page).collect()).wall(1)?;
        let throttled = self.server.spending("ahead").context("the walk called nothing")?.throttled;
        println!(
            "  --all {wall:.2} s, one at a time {one_at_a_time:.2} s ({:.1} x), {throttled} throttled",
            one_at_a_time / wall
        );
        same_rows([rows, in_order], pages * 25)
    }

    /// The two ways of pacing run side by side, each with its own token, since both mostly wait.
    fn rate(&self) -> Result<()> {
        let count = self.size(1200, 5);
        println!("{count} calls against a limit of {ALLOWED} a minute");
        let run = |token: &str, limit: Option<u64>| -> Result<String> {
            let mut client = self.cordboard(token, "batch --concurrency 16", lines("getGroup", "groupId", count));
            client.variables.extend(limit.map(|limit| ("CORDBOARD_RATE_LIMIT", limit.to_string())));
            let (wall, rows) = client.wall(1)?;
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
