//! What may come next. clap finds the argument that is being typed, and the registry gives its values.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::sync::Arc;

use clap::{Arg, Command, ValueHint};
use clap_complete::engine::{ArgValueCompleter, CompletionCandidate, complete};
use cordboard::registry::{Descriptor, Effect, Kind};
use cordboard::{Region, Registry};
use cordboard_executor::internal::{Profiles, Selection};
use cordboard_runs::Journals;

use super::candidate::{Candidate, FILES};
use super::params;
use crate::session::{synced_description, with_added_services};

const MOST_RUNS: usize = 20;

type Source = fn(&[String], &str) -> Vec<Candidate>;

pub enum Offer {
    Words(Vec<Candidate>),
    Files,
}

pub fn after(command: Command, words: &[String]) -> Offer {
    let Some((typed, earlier)) = words.split_last() else { return Offer::Words(Vec::new()) };
    let mut command = with_sources(command, &earlier.into());
    let found = complete(&mut command, words.iter().map(OsString::from).collect(), earlier.len(), None);
    let candidate = |found: &CompletionCandidate| {
        let help = found.get_help().map(ToString::to_string).unwrap_or_default();
        (found.get_value().to_string_lossy().into_owned(), help.lines().next().unwrap_or_default().to_owned())
    };
    let mut candidates: Vec<Candidate> = found.unwrap_or_default().iter().map(candidate).collect();
    if candidates.iter().any(|(word, _)| word.ends_with(FILES)) {
        return Offer::Files;
    }
    // Flags would bury the few parameters or values that fit here.
    if typed.is_empty() && candidates.iter().any(|(word, _)| !word.starts_with('-')) {
        candidates.retain(|(word, _)| !word.starts_with('-'));
    }
    Offer::Words(candidates)
}

fn with_sources(command: Command, earlier: &Arc<[String]>) -> Command {
    let with_source = |argument: Arg| {
        let (Some(source), earlier) = (source(&argument), earlier.clone()) else { return argument };
        argument.add(ArgValueCompleter::new(move |typed: &OsStr| -> Vec<CompletionCandidate> {
            let typed = typed.to_string_lossy();
            let fits = |(word, _): &Candidate| word.starts_with(&*typed) || (word == FILES && !typed.starts_with('-'));
            let fitting = source(&earlier, &typed).into_iter().filter(fits);
            fitting.map(|(word, help)| CompletionCandidate::new(word).help(Some(help.into()))).collect()
        }))
    };
    command.mut_args(with_source).mut_subcommands(|subcommand| with_sources(subcommand, earlier))
}

/// Goes by an argument's name and type, so a new command completes with no change here.
fn source(argument: &Arg) -> Option<Source> {
    let is_assignment = argument.get_value_names().unwrap_or_default().iter().any(|name| name == "NAME=VALUE");
    Some(match argument.get_id().as_str() {
        "operation" | "operations" => |_, _| operations(),
        "kind" => |_, _| kinds(),
        "area" | "areas" => |_, _| areas(),
        "allow_writes" if argument.get_action().takes_values() => |_, _| [areas(), writes()].concat(),
        "region" => |_, _| Region::all().map(|region| (region.name().into(), region.domain().into())).collect(),
        "profile" => |_, _| profiles(),
        "run" => |_, _| runs(),
        "object" => |earlier, typed| {
            if kind_in(earlier).is_some_and(|kind| kind.is_singleton()) { fields(earlier, typed) } else { Vec::new() }
        },
        "fields" if argument.is_positional() => fields,
        "file" if argument.is_positional() => file_or_assignments,
        _ if is_assignment && argument.is_positional() => assignments,
        _ if argument.get_value_hint() == ValueHint::AnyPath => |_, _| vec![(FILES.into(), String::new())],
        _ => return None,
    })
}

fn registry() -> Option<Registry> {
    Some(with_added_services(synced_description().added_to(Registry::linked().ok()?)))
}

fn all() -> Vec<Arc<Descriptor>> {
    registry().map(|registry| registry.all()).unwrap_or_default()
}

fn operations() -> Vec<Candidate> {
    all().iter().map(|operation| (operation.name.clone(), operation.summary.clone())).collect()
}

fn writes() -> Vec<Candidate> {
    let mut all = all();
    all.retain(|operation| operation.effect != Effect::Read || operation.effect_when.is_some());
    all.iter().map(|operation| (operation.name.clone(), operation.summary.clone())).collect()
}

fn kinds() -> Vec<Candidate> {
    let all = registry().map(|registry| registry.kinds().all()).unwrap_or_default();
    all.iter().map(|kind| (kind.name.clone(), "kind".into())).collect()
}

fn areas() -> Vec<Candidate> {
    let names: BTreeSet<String> = all().iter().flat_map(|operation| operation.areas.clone()).collect();
    names.into_iter().map(|name| (name, "area".into())).collect()
}

fn profiles() -> Vec<Candidate> {
    let selection = Selection::from_env();
    let ours = selection.home().and_then(|home| Profiles::open(&home)).ok();
    let mut names: BTreeSet<String> = ours.iter().flat_map(Profiles::iter).map(|(name, _)| name.into()).collect();
    names.extend(selection.gc_profile_names().unwrap_or_default());
    names.into_iter().map(|name| (name, "profile".into())).collect()
}

fn runs() -> Vec<Candidate> {
    let listed = Selection::from_env().home().and_then(|home| Journals::at(home.join("journals")).list());
    listed.into_iter().flatten().flatten().take(MOST_RUNS).map(|run| (run.id, run.operation)).collect()
}

fn kind_in(earlier: &[String]) -> Option<Arc<Kind>> {
    let registry = registry()?;
    earlier.iter().skip_while(|word| *word != "set").skip(1).find_map(|word| registry.kinds().get(word).ok())
}

/// The fields of `set` are those of its kind's update, without `body.`.
fn fields(earlier: &[String], typed: &str) -> Vec<Candidate> {
    let update = kind_in(earlier).and_then(|kind| kind.update.clone());
    let Some((registry, update)) = registry().zip(update) else { return Vec::new() };
    let earlier: Vec<String> = earlier.iter().map(|word| format!("body.{word}")).collect();
    let in_body = params::candidates(registry.kinds(), &update, &earlier, &format!("body.{typed}"));
    in_body.into_iter().filter_map(|(word, help)| Some((word.strip_prefix("body.")?.to_owned(), help))).collect()
}

/// `bulk` takes either after its operation. A parameter is offered once no file here starts so.
fn file_or_assignments(earlier: &[String], typed: &str) -> Vec<Candidate> {
    let mut files = std::fs::read_dir(".").into_iter().flatten().flatten();
    let may_be_file = typed.is_empty() || files.any(|file| file.file_name().to_string_lossy().starts_with(typed));
    let takes_either = !may_be_file && earlier.iter().any(|word| word == "bulk");
    let mut offered = if takes_either { assignments(earlier, typed) } else { Vec::new() };
    offered.retain(|(word, _)| word.starts_with(typed));
    if offered.is_empty() { vec![(FILES.into(), String::new())] } else { offered }
}

fn assignments(earlier: &[String], typed: &str) -> Vec<Candidate> {
    let Some(registry) = registry() else { return Vec::new() };
    let operation = earlier.iter().skip(2).find_map(|word| registry.get(word).ok());
    operation.map(|operation| params::candidates(registry.kinds(), &operation, earlier, typed)).unwrap_or_default()
}
