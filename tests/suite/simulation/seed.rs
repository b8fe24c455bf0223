//! One seed: plan, apply, resume and undo, with faults throughout.

use std::sync::OnceLock;
use std::time::Duration;

use cordboard::Error;
use cordboard_runs::{Bulk, Plan, RowOutcome, RowReport, Start, Totals, Undo};
use fastrand::Rng;
use serde_json::json;
use tokio::time::{Instant, sleep};

use super::colleague::Colleague;
use super::oracle::{Oracle, UNFINISHED, UNTRUE, is_conflict, is_done};
use super::script::Script;
use super::state::State;
use super::world::{Counts, Faults, MOST_LAG_MS, SharedWorld, World};
use crate::faults::org::Org;

const USERS: usize = 5;
/// How many times a run, and then its undo, may meet faults before it is given a calm turn.
const FAULTY_PASSES: usize = 2;

pub struct Outcome {
    pub counts: Counts,
    pub faults: Vec<String>,
    pub story: Vec<String>,
}

pub fn run(seed: u64, breaks_merge: bool) -> Outcome {
    // The client's own backoff draws from this.
    fastrand::seed(seed);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
    runtime.block_on(async {
        let simulation = Simulation::new(Rng::with_seed(seed), breaks_merge).await;
        let ended = tokio::time::timeout(Duration::from_secs(3600), simulation.play()).await;
        let World { oracle, counts, .. } = &mut *simulation.world.get();
        match ended {
            Ok(Ok(())) => {}
            Ok(Err(error)) => oracle.fail(UNFINISHED, error),
            Err(_) => oracle.fail(UNFINISHED, "an hour has passed"),
        }
        Outcome { counts: counts.clone(), faults: oracle.faults.clone(), story: oracle.story.clone() }
    })
}

struct Simulation {
    org: Org,
    world: SharedWorld,
    script: Script,
}

/// Gives the seeded org the nested fields, lists and settings that it lacks. Every seed starts from the same org.
async fn furnish(org: &Org, lag: Duration) -> State {
    static STATE: OnceLock<State> = OnceLock::new();
    let (api, state) = (&org.api, STATE.get());
    let (users, queue) = match state {
        Some(state) => (state.names("user").iter().map(|user| state.id(user)).collect(), state.id("queue Sales")),
        None => {
            let mut users = api.list("users");
            users.sort_by_key(|user| user["email"].to_string());
            (users.iter().map(|user| user["id"].as_str().unwrap().to_owned()).collect::<Vec<_>>(), org.queue("Sales"))
        }
    };
    for (index, user) in users[..2].iter().enumerate() {
        let phone =
            |kind, line| json!({ "mediaType": "PHONE", "type": kind, "address": format!("+131755501{line}{index}") });
        let body = json!({
            "version": 1, "addresses": [phone("WORK", 1), phone("MOBILE", 2)], "certifications": ["first-aid"],
            "employerInfo": { "employeeId": format!("E{index}"), "employeeType": "Full-time" },
        });
        api.call("PATCH", &format!("users/{user}"), body);
    }
    api.call("POST", &format!("routing/queues/{queue}/members"), json!([{ "id": users[1] }]));
    api.call("PATCH", &format!("routing/queues/{queue}/members/{}", users[1]), json!({ "ringNumber": 2 }));
    api.create("outbound/contactlists", json!({ "name": "Leads", "columnNames": ["phone"] }));
    sleep(lag).await;
    STATE.get_or_init(|| State::read(api, &State::default())).clone()
}

impl Simulation {
    async fn new(mut random: Rng, breaks_merge: bool) -> Self {
        let lag = Duration::from_millis(if random.u8(..4) == 0 { 0 } else { random.u64(..MOST_LAG_MS) });
        let org = Org::with(USERS, lag);
        let state = furnish(&org, lag).await;
        let script = Script::new(&mut random, &state);
        let colleague = Colleague::new(random.fork(), state.names("user"), &script.bulk.operation);
        let mut oracle = Oracle::new(state, &script.effects);
        oracle.tell(format!("{}, with a lag of {lag:?}", script.bulk.operation));
        for effect in &script.effects {
            oracle.tell(format!("row {} makes {} {}", effect.row, effect.cell, effect.value));
        }
        let world = SharedWorld::new(World {
            api: org.api.clone(),
            lag,
            random,
            oracle,
            colleague,
            counts: Counts::from([("runs", 1)]),
            faults: Faults::default(),
            breaks_merge,
            paths: Vec::new(),
            under_way: Vec::new(),
            shows_at: Instant::now(),
        });
        org.hook(world.clone());
        Self { org, world, script }
    }

    fn one_in(&self, times: u8) -> bool {
        self.world.get().random.u8(..times) == 0
    }

    async fn play(&self) -> Result<(), Error> {
        if self.script.is_export() {
            self.pause(true).await;
            self.org.settle().await;
        }
        let mut plan = self.plan().await?;
        if plan.steps().is_empty() {
            return Ok(());
        }
        if self.one_in(2) {
            plan = Plan::from_file(std::str::from_utf8(&plan.to_file()).unwrap())?;
        }
        self.pause(true).await;
        let mut is_settled = self.apply(plan, Start::Afresh, false).await?;
        let run = self.org.journals().get(None)?.id;
        // Some runs are undone as they are, with writes still in doubt.
        for pass in (1..=FAULTY_PASSES).take_while(|_| !self.one_in(6)) {
            if is_settled {
                break;
            }
            self.pause(false).await;
            self.world.get().count("resumes");
            is_settled = self.apply(self.plan_to_resume(&run).await?, Start::Resume, pass == FAULTY_PASSES).await?;
        }
        if self.one_in(8) {
            self.compare().await;
        }
        self.undo(&run, is_settled).await?;
        self.compare().await;
        self.world.get().oracle.check_undone();
        Ok(())
    }

    /// Time between two commands, often none, in which the colleague may work.
    async fn pause(&self, is_at_rest: bool) {
        let wait = {
            let world = &mut *self.world.get();
            (world.faults, world.paths) = Default::default();
            (0..world.random.choice([0, 1, 1, 2, 3]).unwrap()).for_each(|_| world.let_colleague_work(is_at_rest));
            world.random.choice([0, 0, 300, 2_000, 12_000, 100_000]).unwrap()
        };
        sleep(Duration::from_millis(wait)).await;
    }

    async fn compare(&self) {
        self.org.settle().await;
        let World { oracle, api, .. } = &mut *self.world.get();
        let read = State::read(api, &oracle.state);
        oracle.compare(&read);
    }

    fn bulk(&self, start: Start) -> Bulk {
        let mut bulk = self.script.bulk.clone();
        (bulk.source, bulk.start) = (Some("rows.csv".into()), start);
        bulk
    }

    async fn plan(&self) -> Result<Plan, Error> {
        let world = &self.world;
        let report = |row: RowReport| world.get().oracle.row_planned(&row);
        self.bulk(Start::Afresh).plan(&self.org.client(), &self.org.journals(), report).await
    }

    async fn plan_to_resume(&self, run: &str) -> Result<Plan, Error> {
        let (client, journals) = (self.org.client(), self.org.journals());
        match self.one_in(2) {
            true => journals.stored_plan(&client, run).await,
            false => self.bulk(Start::Resume).plan(&client, &journals, drop).await,
        }
    }

    /// Starts a plan, and takes it as far as the faults allow. `None` if it was killed.
    async fn pass(
        &self,
        plan: Plan,
        start: Start,
        is_calm: bool,
        judge: impl Fn(&mut Oracle, &RowReport) + Send,
    ) -> Result<Option<(Vec<RowReport>, Totals)>, Error> {
        let what = if plan.undoes().is_some() { "undo".into() } else { format!("{start:?}") };
        let mut run = plan.start(&self.org.client(), &self.org.journals(), start).await?;
        {
            let world = &mut *self.world.get();
            world.faults = if is_calm { Faults::default() } else { Faults::random(&mut world.random) };
            (run.stop, run.concurrency) = (world.faults.stop.clone(), world.random.usize(1..=4));
            world.oracle.pass_from = world.oracle.requests;
            world.oracle.tell(format!("START {what}{}", if is_calm { ", with no faults" } else { "" }));
        }
        let (mut rows, shared) = (Vec::new(), &self.world);
        let reported = &mut rows;
        let report = move |row: RowReport| {
            let world = &mut *shared.get();
            judge(&mut world.oracle, &row);
            match row.outcome {
                RowOutcome::Unknown => world.count("unknown"),
                RowOutcome::Partial => world.count("rows applied in part"),
                RowOutcome::Skipped => world.count("skipped by undo"),
                _ if is_conflict(&row) => world.count("conflicts"),
                _ => {}
            }
            reported.push(row);
        };
        let totals = self.org.unless_killed(run.finish(report)).await;
        let world = &mut *self.world.get();
        let Some(totals) = totals else {
            world.oracle.tell("KILLED");
            world.under_way.iter().for_each(|sent| world.oracle.doubt(sent));
            world.count("kills");
            return Ok(None);
        };
        let count = |outcome| rows.iter().filter(|row| row.outcome == outcome).count() as u64;
        let counted = [RowOutcome::Applied, RowOutcome::Failed, RowOutcome::Unknown, RowOutcome::Skipped].map(count);
        if [totals.applied, totals.failed, totals.unknown, totals.skipped] != counted
            || totals.rows - totals.left() != rows.len() as u64
        {
            world.oracle.fail(UNTRUE, format!("the rows do not add up to {totals:?}"));
        }
        Ok(Some((rows, totals)))
    }

    /// Says whether the run has ended for good: it offers no resume, or has had a calm one.
    async fn apply(&self, plan: Plan, start: Start, is_calm: bool) -> Result<bool, Error> {
        let judge = move |oracle: &mut Oracle, row: &RowReport| oracle.row_reported(row, is_calm);
        let Some((rows, totals)) = self.pass(plan, start, is_calm, judge).await? else { return Ok(false) };
        let (oracle, is_last) = (&mut self.world.get().oracle, is_calm || !totals.can_resume);
        for row in &self.script.bulk.rows {
            match rows.iter().find(|report| report.row == row.number) {
                None => oracle.row_left(row.number, is_last),
                Some(report) if is_last && !is_calm && !is_done(report.outcome) => oracle.row_reported(report, true),
                Some(_) => {}
            }
        }
        Ok(is_last)
    }

    /// Undoes until an undo says that no more can be done.
    async fn undo(&self, run: &str, is_settled: bool) -> Result<(), Error> {
        for pass in 0..=FAULTY_PASSES {
            let (is_at_rest, is_calm, world) = (is_settled && pass == 0, pass == FAULTY_PASSES, &self.world);
            self.pause(is_at_rest).await;
            world.get().count("undos");
            world.get().oracle.begin_undo_plan();
            let report = |row: RowReport| world.get().oracle.undo_planned(&row);
            let plan = Undo::of(Some(run)).plan(&self.org.client(), &self.org.journals(), report).await?;
            if self.one_in(3) {
                self.pause(is_at_rest).await;
            }
            let Some((rows, totals)) = self.pass(plan, Start::Afresh, is_calm, Oracle::undo_reported).await? else {
                continue;
            };
            let is_final = |row: &RowReport| {
                is_done(row.outcome) || matches!(row.outcome, RowOutcome::Skipped | RowOutcome::Irreversible)
            };
            if totals.left() == 0 && rows.iter().all(is_final) {
                break;
            }
        }
        Ok(())
    }
}
