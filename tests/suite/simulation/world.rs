//! What happens around each request: the network's faults, the colleague's edits, and the oracle's watch.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use bytes::Bytes;
use cordboard::CancellationToken;
use fastrand::Rng;
use http::Response;
use tokio::time::Instant;

use super::colleague::{Colleague, Moment};
use super::oracle::Oracle;
use super::script::fields_of;
use crate::faults::api::{Api, Sent, at, json_of};
use crate::faults::network::{Answer, Fate, Hook, TIMEOUT};

/// With the client's timeout, a late write and the lag after it come to less than the 15 s that the engine waits.
pub const MOST_LAG_MS: u64 = 4_000;
const MOST_LATENESS_MS: u64 = 4_000;

/// How often each thing happened.
pub type Counts = BTreeMap<&'static str, u64>;

/// The faults of one run or undo. The default has none.
#[derive(Default)]
pub struct Faults {
    /// Of a hundred writes, how many go wrong. A tenth as many reads do.
    rate: u8,
    /// Of a hundred requests, how many the colleague gets ahead of.
    colleague: u8,
    /// What happens at one write, counted from 1.
    event: Option<(usize, Event)>,
    outage_ends: Option<Instant>,
    writes: usize,
    pub stop: CancellationToken,
}

#[derive(Clone, Copy)]
enum Event {
    Kill,
    /// At the request after it, by when the reply may have been heard.
    KillNext,
    Stop,
    Outage,
}

impl Faults {
    pub fn random(random: &mut Rng) -> Self {
        let events = [Event::Kill, Event::Kill, Event::KillNext, Event::Stop, Event::Outage];
        let number = if random.bool() { random.usize(1..=2) } else { random.usize(1..=6) };
        Self {
            rate: random.choice([0, 15, 40]).unwrap(),
            colleague: random.choice([0, 10, 25]).unwrap(),
            event: random.choice(events).filter(|_| random.u8(..3) > 0).map(|event| (number, event)),
            ..Self::default()
        }
    }
}

pub struct World {
    pub api: Api,
    pub lag: Duration,
    pub random: Rng,
    pub oracle: Oracle,
    pub colleague: Colleague,
    pub counts: Counts,
    pub faults: Faults,
    /// Makes each PUT what a client with no merge would send: the object as it was planned, with the row's values.
    pub breaks_merge: bool,
    /// What the client has asked for since it was last started.
    pub paths: Vec<String>,
    /// The writes that have left and not landed.
    pub under_way: Vec<Sent>,
    /// When the colleague's last unguarded edit shows. Reads are slow enough to arrive no sooner.
    pub shows_at: Instant,
}

impl World {
    pub fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    pub fn let_colleague_work(&mut self, is_at_rest: bool) {
        let has_write_under_way = !self.under_way.is_empty();
        let moment = Moment { paths: &self.paths, has_write_under_way, is_at_rest: is_at_rest && !has_write_under_way };
        let Some(action) = self.colleague.choose(&self.oracle, &moment) else { return };
        let reply = self.api.send(&action.sent);
        assert!(reply.status().is_success(), "the colleague sent {:?}, and got {:?}", action.sent, reply.body());
        self.oracle.colleague_wrote(&action.sent, json_of(&reply));
        self.count("colleague's edits");
        if action.must_be_seen {
            self.shows_at = Instant::now() + self.lag;
        }
    }

    fn draw(&mut self, is_write: bool) -> Fate {
        let (Self { random, faults, .. }, now) = (&mut *self, Instant::now());
        let mut fate = Fate { delay: Duration::from_millis(random.u64(5..200)), ..Fate::PASS };
        if random.u8(..100) < if is_write { faults.rate } else { faults.rate / 10 } {
            fate = match random.u8(..8) {
                0 | 1 => Fate { answer: Answer::Reset, ..fate },
                2 => Fate { answer: Answer::Status(504), ..fate },
                3 => Fate::REQUEST_LOST,
                4 => Fate::refused(503),
                5 => Fate::refused(429),
                _ => Fate::late(Duration::from_millis(random.u64(1..MOST_LATENESS_MS))),
            };
        }
        let is_past = faults.event.is_some_and(|(number, _)| faults.writes >= number);
        faults.writes += usize::from(is_write);
        match faults
            .event
            .take_if(|(number, event)| faults.writes >= *number && (is_past || !matches!(event, Event::KillNext)))
        {
            Some((_, Event::Kill | Event::KillNext)) => {
                return Fate { answer: Answer::Killed, lands: random.u8(..3) > 0, ..fate };
            }
            Some((_, Event::Stop)) => faults.stop.cancel(),
            Some((_, Event::Outage)) => faults.outage_ends = Some(now + Duration::from_secs(random.u64(1..90))),
            None => {}
        }
        if faults.outage_ends.is_some_and(|end| now < end) { Fate::refused(503) } else { fate }
    }

    fn break_merge(&self, sent: &mut Sent) {
        let Oracle { planned, .. } = &self.oracle;
        let Some((name, object)) = planned.objects.iter().find(|(_, object)| object.path == sent.path()) else {
            return;
        };
        let mut read = object.body.clone();
        for field in fields_of(name) {
            let value = at(&mut sent.body, field);
            if self.oracle.effects().all(|effect| effect.value != *value) {
                *value = at(&mut read, field).clone();
            }
        }
    }
}

#[derive(Clone)]
pub struct SharedWorld(Arc<Mutex<World>>);

impl SharedWorld {
    pub fn new(world: World) -> Self {
        Self(Arc::new(Mutex::new(world)))
    }

    pub fn get(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap()
    }
}

impl Hook for SharedWorld {
    fn fate(&mut self, sent: &mut Sent) -> Fate {
        let world = &mut *self.get();
        if world.random.u8(..100) < world.faults.colleague {
            // Busy at first, and then less so: the engine may read for long.
            world.faults.colleague = world.faults.colleague * 2 / 3;
            world.let_colleague_work(false);
        }
        world.oracle.requests = sent.index + 1;
        world.paths.push(sent.path().into());
        world.count("requests");
        let mut fate = world.draw(sent.is_write());
        if !sent.is_write() {
            fate.delay = fate.delay.max(world.shows_at - Instant::now() + Duration::from_millis(1));
            return fate;
        }
        if world.breaks_merge && sent.method == "PUT" {
            world.break_merge(sent);
        }
        world.under_way.extend(fate.lands.then(|| sent.clone()));
        let trouble = match (fate.answer, fate.lands) {
            (Answer::Reply, _) if fate.delay < TIMEOUT => None,
            (Answer::Reply, _) => Some("late writes"),
            (Answer::Killed, _) => Some("writes cut off by a kill"),
            (_, true) => Some("lost replies"),
            (Answer::Reset, _) => Some("lost requests"),
            (Answer::Status(429), _) => Some("429s"),
            (Answer::Status(_), _) => Some("503s"),
        };
        trouble.into_iter().for_each(|trouble| world.count(trouble));
        if trouble.is_some_and(|trouble| trouble != "429s") {
            world.oracle.doubt(sent);
        }
        let trouble = trouble.map(|trouble| format!(" (one of the {trouble})")).unwrap_or_default();
        world.oracle.tell(format!("request {} is {} {}{trouble}", sent.index, sent.method, sent.target));
        fate
    }

    fn landed(&mut self, sent: &Sent, reply: &Response<Bytes>) {
        let world = &mut *self.get();
        if sent.is_write() {
            let is_taken = reply.status().is_success();
            let refusal = if is_taken { String::new() } else { json_of(reply)["message"].to_string() };
            world.under_way.retain(|own| own.index != sent.index);
            world.oracle.tell(format!("request {} lands: {} {refusal}", sent.index, reply.status().as_u16()));
            world.oracle.client_wrote(sent, is_taken.then(|| json_of(reply)));
            world.count(if is_taken { "writes" } else { "writes that the platform refused" });
        }
    }
}
