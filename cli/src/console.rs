//! Everything that goes to stderr: warnings, logs, and a progress bar on a terminal.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cordboard::{Json, Progress};
use indicatif::{ProgressBar, ProgressStyle};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// A batch would otherwise repeat one warning on every line.
const WARNINGS_REMEMBERED: usize = 1000;
/// Shorter waits pass unnoticed.
const LONG_WAIT: Duration = Duration::from_secs(5);

struct State {
    /// With the template that it was made from.
    bar: Option<(ProgressBar, &'static str)>,
    warned: Option<HashSet<String>>,
    /// The profile that is being worked on, where there are several.
    profile: Option<String>,
}

fn state() -> MutexGuard<'static, State> {
    static STATE: Mutex<State> = Mutex::new(State { bar: None, warned: None, profile: None });
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

static IS_JSON: AtomicBool = AtomicBool::new(false);

/// From now on each message is a line of JSON.
pub fn use_json() {
    IS_JSON.store(true, Ordering::Relaxed);
}

pub fn is_json() -> bool {
    IS_JSON.load(Ordering::Relaxed)
}

/// Whether a person is there to see a progress bar or answer a prompt. A CI job may have a terminal, and has nobody.
pub fn is_attended() -> bool {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| {
        stderr().is_terminal() && std::env::var_os("CI").is_none_or(|value| value.is_empty() || value == "false")
    });
    *IS_TERMINAL && !is_json()
}

/// Says which of several profiles the next messages are about. Each gets its own warnings.
pub fn set_profile(profile: Option<&str>) {
    let mut state = state();
    (state.profile, state.warned) = (profile.map(String::from), None);
}

/// Writes `{type, profile?, …}` if messages are JSON, and says whether they are.
pub fn say_json(kind: &str, members: impl FnOnce() -> Json) -> bool {
    if is_json() {
        let (own, profile) = (members(), state().profile.as_ref().map(|profile| ("profile".into(), profile.into())));
        let own = own.view().members().unwrap_or_default().into_iter().map(|(key, value)| (key, value.to_owned()));
        let line = Json::object([("type".into(), kind.into())].into_iter().chain(profile).chain(own));
        let _ = writeln!(stderr(), "{}", line.view().compact());
    }
    is_json()
}

fn say_json_text(kind: &str, text: &dyn Display) -> bool {
    say_json(kind, || Json::object([("message", text.to_string().into())]))
}

/// Only our own crates log: those below them would print headers.
pub fn start_logging(verbosity: u8) {
    let level = match verbosity {
        0 => return,
        1 => Level::INFO,
        2 => Level::DEBUG,
        _ => Level::TRACE,
    };
    let lines = tracing_subscriber::fmt::layer().with_writer(stderr).with_target(false);
    tracing_subscriber::registry().with(lines).with(Targets::new().with_target("cordboard", level)).init();
}

/// Writes a line to stderr, with no control character but line ends. Unlike `eprintln!`, it does not panic when stderr
/// is closed.
pub fn say(line: impl Display) {
    if say_json_text("note", &line) {
        return;
    }
    clear_progress();
    let line = line.to_string().replace(|letter: char| letter.is_control() && letter != '\n', " ");
    let _ = writeln!(stderr(), "{line}");
}

pub fn warn(warning: &str) {
    let is_new = {
        let mut state = state();
        let warned = state.warned.get_or_insert_default();
        !warned.contains(warning) && (warned.len() >= WARNINGS_REMEMBERED || warned.insert(warning.to_owned()))
    };
    if is_new {
        warn_each_time(warning);
    }
}

/// Keeps these from being warned of, since they have been told in another way.
pub fn skip_warnings(warnings: &[String]) {
    state().warned.get_or_insert_default().extend(warnings.iter().cloned());
}

/// For a server, whose faults can come, go and come again.
pub fn warn_each_time(warning: &str) {
    if !say_json_text("warning", &warning) {
        say(format_args!("warning: {}", printable(warning)));
    }
}

/// Text from the platform or a file must not drive the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub fn clear_progress() {
    if let Some((bar, _)) = state().bar.take() {
        bar.finish_and_clear();
    }
}

pub fn observe(progress: Progress) {
    match progress {
        Progress::Warning(warning) => warn(&warning),
        Progress::Note(note) => say(format_args!("note: {}", printable(&note))),
        Progress::Waiting { reason, delay, .. } if delay >= LONG_WAIT => {
            warn(&format!("waiting {} s after {reason}", delay.as_secs()));
        }
        Progress::Disconnected { reason, .. } => {
            say(format_args!("warning: events may be missed until the connection is back: {}", printable(&reason)));
        }
        Progress::Listening { topics, .. } => {
            say(format_args!("Listening to {topics} topic{}.", if topics == 1 { "" } else { "s" }))
        }
        Progress::Items { done, total: Some(total), .. } => {
            draw("{bar:30} {human_pos} of {human_len} items, {elapsed}", done, total, "")
        }
        Progress::Items { done, .. } => draw("{spinner} {human_pos} items, {elapsed}", done, 0, ""),
        Progress::Bytes { done, total: Some(total), .. } => {
            draw("{bar:30} {bytes} of {total_bytes}, {eta} left", done, total, "")
        }
        Progress::Bytes { done, .. } => draw("{spinner} {bytes}, {elapsed}", done, 0, ""),
        Progress::Job { state, .. } => draw("{spinner} job {msg}, {elapsed}", 0, 0, &state),
        _ => {}
    }
}

pub fn show_count(done: u64, total: Option<u64>) {
    match total {
        Some(total) => draw("{bar:30} {human_pos} of {human_len}, {eta} left", done, total, ""),
        None => draw("{spinner} {human_pos}, {elapsed}", done, 0, ""),
    }
}

pub fn show_kind(done: u64, total: u64, message: &str) {
    draw("{bar:30} {pos} of {len} kinds, {elapsed}, {msg}", done, total, message);
}

fn draw(template: &'static str, done: u64, total: u64, message: &str) {
    if !is_attended() {
        return;
    }
    let mut state = state();
    if let Some((other, _)) = state.bar.take_if(|(_, known)| *known != template) {
        other.finish_and_clear();
    }
    let (bar, _) = state.bar.get_or_insert_with(|| {
        let bar = ProgressBar::new(total)
            .with_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        bar.enable_steady_tick(Duration::from_millis(100));
        (bar, template)
    });
    bar.set_length(total);
    bar.set_position(done);
    bar.set_message(printable(message));
}

/// A name or a path as one word of a command that is printed to be pasted.
pub fn shell_word(text: &str) -> Cow<'_, str> {
    shlex::try_quote(text).unwrap_or(text.into())
}
