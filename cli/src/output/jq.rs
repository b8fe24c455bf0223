//! `--jq`, by jaq, which keeps key order and the text of numbers.

use anyhow::{Result, anyhow};
use cordboard::{Json, JsonRef};
use jaq_core::load::{self, Arena, File, Loader};
use jaq_core::{Compiler, Filter};
use jaq_json::Val;

use super::jq_limits::{self, Exceeded, Limited, Limits};
use crate::exit::refused;

/// jaq reads and drops values by recursion.
const DEEPEST: usize = 500;

/// What any thread can spare. Most filters need far less, and so run without a thread of their own.
const IN_PLACE: Limits = Limits { stack_bytes: 256 << 10, steps: 5_000, heap_bytes: 32 << 20 };
/// Only the part that is used takes memory. What the filter may not use is for dropping its values.
const OWN_STACK_BYTES: usize = 512 << 20;
const MOST_STACK_BYTES: usize = 32 << 20;
/// A filter may take this many steps, and more for each byte of its input.
const LEAST_STEPS: usize = 2_000_000;
const STEPS_A_BYTE: usize = 100;
/// And so for the memory that it adds.
const LEAST_HEAP_BYTES: usize = 256 << 20;
const HEAP_A_BYTE: usize = 50;

/// jaq parses by recursion too.
const LONGEST_FILTER: usize = 2000;
/// jq has these two, and jaq's library does not.
const FORMATS: &str = r#"
    def @csv: map(if type == "string" then "\"" + (split("\"") | join("\"\"")) + "\"" elif . == null then "" else tostring end) | join(",");
    def @tsv: map(if . == null then "" else tostring | gsub("\\\\"; "\\\\") | gsub("\t"; "\\t") | gsub("\n"; "\\n") | gsub("\r"; "\\r") end) | join("\t");
"#;

pub struct Jq(Filter<Limited>);

impl Jq {
    pub fn compile(code: &str) -> Result<Self> {
        let invalid = |problem: String| refused(format!("--jq is not a valid filter: {problem}"));
        if code.len() > LONGEST_FILTER {
            return Err(invalid(format!("it is longer than the limit of {LONGEST_FILTER} characters")));
        }
        let formats = load::parse(FORMATS, |parser| parser.defs()).expect("the formats are valid jq");
        let definitions = jaq_core::defs().chain(jaq_std::defs()).chain(jaq_json::defs()).chain(formats);
        let functions = jaq_core::funs().chain(jaq_std::funs()).chain(jaq_json::funs());
        let arena = Arena::default();
        let modules = Loader::new(definitions).load(&arena, File { code, path: () }).map_err(|errors| {
            invalid(errors.first().and_then(|(_, error)| syntax_problem(error)).unwrap_or_default())
        })?;
        let filter = Compiler::default().with_funs(functions).compile(modules).map_err(|errors| {
            let undefined = errors
                .iter()
                .flat_map(|(_, names)| names)
                .map(|(name, kind)| format!("unknown {} `{name}`", kind.as_str()));
            invalid(undefined.collect::<Vec<_>>().join(", "))
        })?;
        Ok(Self(filter))
    }

    pub fn run(&self, input: JsonRef<'_>) -> Result<Vec<Json>> {
        if input.is_deeper_than(DEEPEST) {
            return Err(failed(format!("it nests deeper than {DEEPEST} levels")));
        }
        if let Ok(results) = self.run_within(IN_PLACE, input) {
            return results;
        }
        let steps = LEAST_STEPS.saturating_add(input.text().len().saturating_mul(STEPS_A_BYTE));
        let heap_bytes = LEAST_HEAP_BYTES.saturating_add(input.text().len().saturating_mul(HEAP_A_BYTE));
        let run = || self.run_within(Limits { stack_bytes: MOST_STACK_BYTES, steps, heap_bytes }, input);
        let ended = std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(OWN_STACK_BYTES).spawn_scoped(scope, run);
            thread.map_err(failed)?.join().map_err(|_| failed("the filter panicked"))
        });
        ended?.unwrap_or_else(|exceeded| match exceeded {
            Exceeded::Stack => Err(failed("the filter recurses too deeply")),
            Exceeded::Heap => Err(failed(format!("the filter needs more than {} MiB", heap_bytes >> 20))),
            Exceeded::Steps => Err(failed(format!("the filter has not ended after {steps} steps"))),
        })
    }

    fn run_within(&self, limits: Limits, input: JsonRef<'_>) -> Result<Result<Vec<Json>>, Exceeded> {
        match jaq_json::read::parse_single(input.text().as_bytes()) {
            Ok(input) => jq_limits::run(&self.0, input, limits, as_json),
            Err(cause) => Ok(Err(failed(cause))),
        }
    }
}

fn failed(problem: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("the call succeeded, but --jq failed on its reply: {problem}")
}

fn as_json(result: jaq_core::ValX<'_, Val>) -> Result<Json> {
    match result.map_err(jaq_core::Exn::get_err) {
        Ok(value) if nests_deeper(&value, DEEPEST) => {
            Err(failed(format!("a result nests deeper than {DEEPEST} levels")))
        }
        Ok(value) => {
            JsonRef::parse(&value.to_string()).map(JsonRef::to_owned).map_err(|_| failed("a result is not JSON"))
        }
        // jaq quotes the whole value that it failed on, secrets and all.
        Err(Ok(error)) => Err(failed(without_values(&error.to_string()))),
        Err(Err(_)) => Err(failed("the filter halted")),
    }
}

fn nests_deeper(value: &Val, levels: usize) -> bool {
    match (value, levels.checked_sub(1)) {
        (Val::Arr(_) | Val::Obj(_), None) => true,
        (Val::Arr(items), Some(left)) => items.iter().any(|item| nests_deeper(item, left)),
        (Val::Obj(members), Some(left)) => members.values().any(|member| nests_deeper(member, left)),
        _ => false,
    }
}

fn syntax_problem(error: &load::Error<&str>) -> Option<String> {
    let (expected, rest) = match error {
        load::Error::Lex(errors) => errors.first().map(|(expected, rest)| (expected.as_str(), *rest))?,
        load::Error::Parse(errors) => errors.first().map(|(expected, rest)| (expected.as_str(), *rest))?,
        load::Error::Io(errors) => {
            return errors.first().map(|(module, _)| format!("modules such as `{module}` are not supported"));
        }
    };
    Some(if rest.is_empty() {
        format!("expected {expected} at the end")
    } else {
        format!("expected {expected} at `{rest}`")
    })
}

fn without_values(message: &str) -> String {
    match (message.find(['"', '{', '[']), message.rfind(['"', '}', ']'])) {
        (Some(first), Some(last)) if first < last => format!("{}a value{}", &message[..first], &message[last + 1..]),
        _ => message.to_owned(),
    }
}
