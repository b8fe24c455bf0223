//! `--jq`, by jaq, which keeps key order and the text of numbers.

use anyhow::{Result, anyhow};
use cordboard::{Json, JsonRef};
use jaq_core::data::JustLut;
use jaq_core::load::{self, Arena, File, Loader};
use jaq_core::{Compiler, Ctx, Filter, Vars};
use jaq_json::Val;

use crate::exit::refused;

/// jaq reads and drops values by recursion.
const DEEPEST: usize = 500;

/// jaq parses by recursion too.
const LONGEST_FILTER: usize = 2000;
/// jq has these two, and jaq's library does not.
const FORMATS: &str = r#"
    def @csv: map(if type == "string" then "\"" + (split("\"") | join("\"\"")) + "\"" elif . == null then "" else tostring end) | join(",");
    def @tsv: map(if . == null then "" else tostring | gsub("\\\\"; "\\\\") | gsub("\t"; "\\t") | gsub("\n"; "\\n") | gsub("\r"; "\\r") end) | join("\t");
"#;

pub struct Jq(Filter<JustLut<Val>>);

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
        let failed = |problem: String| anyhow!("the call succeeded, but --jq failed on its reply: {problem}");
        if input.is_deeper_than(DEEPEST) {
            return Err(failed(format!("it nests deeper than {DEEPEST} levels")));
        }
        let input = jaq_json::read::parse_single(input.text().as_bytes()).map_err(|cause| failed(cause.to_string()))?;
        let context = Ctx::<JustLut<Val>>::new(&self.0.lut, Vars::new([]));
        let as_json = |result: jaq_core::ValX<'_, Val>| match result.map_err(jaq_core::Exn::get_err) {
            Ok(value) => JsonRef::parse(&value.to_string())
                .map(JsonRef::to_owned)
                .map_err(|_| failed("a result is not JSON".into())),
            // jaq quotes the whole value that it failed on, secrets and all.
            Err(Ok(error)) => Err(failed(without_values(&error.to_string()))),
            Err(Err(_)) => Err(failed("the filter halted".into())),
        };
        self.0.id.run((context, input)).map(as_json).collect()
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
