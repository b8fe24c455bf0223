//! Runs a client, and reads what it cost and which rows it printed.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader, Seek, Write};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

#[derive(Clone)]
pub struct Client {
    pub name: &'static str,
    pub command: Vec<String>,
    pub variables: Vec<(&'static str, String)>,
    pub input: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rows {
    pub count: u64,
    digest: u64,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub wall: f64,
    pub cpu: f64,
    pub megabytes: f64,
    pub rows: Rows,
}

impl Client {
    /// The median of each figure. GNU time reports the client's own CPU time and memory, and not the server's.
    pub fn cost(&self, runs: usize) -> Result<Cost> {
        let run = |_| {
            let report = tempfile::NamedTempFile::new()?;
            let timed = ["/usr/bin/time", "-f", "%U %S %M", "-o", &report.path().to_string_lossy()].map(str::to_owned);
            let (wall, rows) = self.run(&timed)?;
            let figures: Vec<f64> =
                std::fs::read_to_string(&report)?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
            let [user, system, kilobytes] = figures[..] else { anyhow::bail!("GNU time gave {figures:?}") };
            Ok(Cost { wall, cpu: user + system, megabytes: kilobytes / 1024.0, rows })
        };
        let costs: Vec<Cost> = (0..runs).map(run).collect::<Result<_>>()?;
        let of = |figure: fn(&Cost) -> f64| median(costs.iter().map(figure).collect());
        ensure!(
            costs.iter().all(|cost| cost.rows == costs[0].rows),
            "{} printed other rows from run to run",
            self.name
        );
        Ok(Cost {
            wall: of(|cost| cost.wall),
            cpu: of(|cost| cost.cpu),
            megabytes: of(|cost| cost.megabytes),
            ..costs[0]
        })
    }

    /// The median time from spawn to exit, with no wrapper to add its own.
    pub fn wall(&self, runs: usize) -> Result<(f64, Rows)> {
        let runs: Vec<(f64, Rows)> = (0..runs).map(|_| self.run(&[])).collect::<Result<_>>()?;
        Ok((median(runs.iter().map(|(wall, _)| *wall).collect()), runs[0].1))
    }

    fn run(&self, wrapper: &[String]) -> Result<(f64, Rows)> {
        let (mut input, mut output, home) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempdir()?);
        input.write_all(self.input.as_bytes())?;
        input.rewind()?;
        let words = [wrapper, &self.command].concat();
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .env_clear()
            .envs(std::env::var("PATH").map(|path| ("PATH", path)))
            .env("HOME", home.path());
        command.envs(self.variables.clone()).stdin(input).stdout(output.try_clone()?);
        let started = Instant::now();
        let status = command.status().with_context(|| format!("cannot run {}", words[0]))?;
        let wall = started.elapsed().as_secs_f64();
        ensure!(status.success(), "{} failed", self.name);
        output.rewind()?;
        Ok((wall, rows(output)?))
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn rows(output: File) -> Result<Rows> {
    let (mut count, mut hasher) = (0, DefaultHasher::new());
    for line in BufReader::new(output).lines() {
        let line: Value = serde_json::from_str(&line?)?;
        digest(line.get("body").unwrap_or(&line), &mut hasher);
        count += 1;
    }
    Ok(Rows { count, digest: hasher.finish() })
}

/// Every key and value counts, but a timestamp only to the millisecond: the Python SDK respells its ending.
fn digest(value: &Value, hasher: &mut DefaultHasher) {
    match value {
        Value::Object(members) => members.iter().for_each(|(key, member)| {
            key.hash(hasher);
            digest(member, hasher);
        }),
        Value::Array(items) => items.iter().for_each(|item| digest(item, hasher)),
        Value::String(text) if text.starts_with("2026-") => text.get(..23).hash(hasher),
        scalar => scalar.hash(hasher),
    }
}
