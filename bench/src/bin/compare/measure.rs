//! Runs a client, and reads what it cost and which rows it printed.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::{ResUse, Wait4};

#[derive(Clone)]
pub struct Client {
    pub name: &'static str,
    pub command: Vec<String>,
    pub variables: Vec<(&'static str, String)>,
    pub input: String,
    /// A client that takes a minute sits the later rounds out.
    pub most_rounds: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rows {
    pub count: u64,
    digest: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub wall: f64,
    pub cpu: f64,
    pub megabytes: f64,
    pub rows: Rows,
}

impl Client {
    pub fn new(name: &'static str, command: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let command = command.into_iter().map(Into::into).collect();
        Self { name, command, variables: Vec::new(), input: String::new(), most_rounds: usize::MAX }
    }

    /// The peak memory comes from GNU time, since a child of this process would inherit this one's.
    pub fn cost(&self) -> Result<Cost> {
        let report = tempfile::NamedTempFile::new()?;
        let cost = self.run(&["/usr/bin/time", "-f", "%M", "-o", &report.path().to_string_lossy()])?;
        let kilobytes: f64 = std::fs::read_to_string(&report)?.trim().parse()?;
        Ok(Cost { megabytes: kilobytes / 1024.0, ..cost })
    }

    /// From spawn to exit, with no wrapper to add its own time.
    pub fn time(&self) -> Result<Cost> {
        self.run(&[])
    }

    /// For a server: from spawn until it prints its address.
    pub fn time_to_listen(&self) -> Result<Cost> {
        let (home, started) = (tempfile::tempdir()?, Instant::now());
        let mut server = self.command(&[], home.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let address = server.stdout.take().and_then(|stdout| BufReader::new(stdout).lines().next());
        let wall = started.elapsed().as_secs_f64();
        server.kill().and_then(|()| server.wait())?;
        ensure!(address.transpose()?.is_some_and(|line| line.starts_with("http")), "{} gave no address", self.name);
        Ok(Cost { wall, ..Cost::default() })
    }

    fn command(&self, wrapper: &[&str], home: &Path) -> Command {
        let words = Vec::from_iter(wrapper.iter().copied().chain(self.command.iter().map(String::as_str)));
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).env_clear().envs(std::env::var("PATH").map(|path| ("PATH", path)));
        command.env("HOME", home).envs(self.variables.clone());
        command
    }

    fn run(&self, wrapper: &[&str]) -> Result<Cost> {
        let (mut input, mut output, home) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempdir()?);
        let errors = tempfile::NamedTempFile::new()?;
        input.write_all(self.input.as_bytes())?;
        input.rewind()?;
        let mut command = self.command(wrapper, home.path());
        command.stdin(input).stdout(output.try_clone()?).stderr(errors.reopen()?);
        let started = Instant::now();
        let child = command.spawn().with_context(|| format!("cannot run {}", self.command[0]))?;
        let ResUse { status, rusage } = child.wait4()?;
        let (wall, cpu) = (started.elapsed().as_secs_f64(), (rusage.utime + rusage.stime).as_secs_f64());
        ensure!(status.success(), "{} failed: {}", self.name, std::fs::read_to_string(&errors)?);
        output.rewind()?;
        Ok(Cost { wall, cpu, megabytes: 0.0, rows: rows(output)? })
    }
}

fn rows(output: File) -> Result<Rows> {
    let (mut count, mut hasher) = (0, DefaultHasher::new());
    for line in BufReader::new(output).lines() {
        let line: Value = serde_json::from_str(&line?)?;
        // Of a plan's row only the outcome counts, since the rest may differ between releases.
        digest(line.get("body").or(line.get("outcome")).unwrap_or(&line), &mut hasher);
        count += 1;
    }
    Ok(Rows { count, digest: hasher.finish() })
}

impl Rows {
    pub fn all_planned(count: u64) -> Self {
        let (mut hasher, outcome) = (DefaultHasher::new(), "planned".into());
        (0..count).for_each(|_| digest(&outcome, &mut hasher));
        Self { count, digest: hasher.finish() }
    }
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
