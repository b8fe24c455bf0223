//! `cordboard describe`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use cordboard::registry::{Descriptor, Param, Reference, Shape, ShapeKind};

use crate::console::printable;
use crate::output::{Destination, align};
use crate::session::{self, Session};

const MOST_VALUES: usize = 6;

#[derive(Args)]
pub struct Describe {
    /// The operation, such as getUser
    operation: String,
    /// Print everything as JSON, with the input and output schemas
    #[arg(long)]
    json: bool,
}

impl Describe {
    pub fn run(self, session: &Session) -> Result<()> {
        let descriptor = session.registry.get(&self.operation)?;
        let sandbox = session.sandbox()?;
        let mut out = Destination::open(None)?;
        if self.json {
            writeln!(
                out,
                "{}",
                session::describe(&session.registry, &descriptor, &session.description, &sandbox).view().pretty(0)
            )?;
            return out.finish();
        }
        let route = descriptor.method.as_ref().map(|method| {
            let service = descriptor.service().map(|service| format!(", on the service {service}")).unwrap_or_default();
            format!("{method} {}{service}", descriptor.wire_path())
        });
        let route = route.unwrap_or_else(|| "It has no route, and calls other operations.".into());
        writeln!(out, "{}: {}\n{route}\n", descriptor.name, descriptor.summary)?;
        descriptor.description.iter().try_for_each(|text| writeln!(out, "{text}\n"))?;
        align(&facts(&descriptor, session::sandbox_behaviour(&descriptor, &sandbox)), &mut out)?;
        if !descriptor.params.is_empty() {
            writeln!(out, "\nParameters")?;
            align(
                &descriptor.params.iter().flat_map(|param| param_rows(&descriptor, param, session)).collect::<Vec<_>>(),
                &mut out,
            )?;
        }
        out.finish()
    }
}

fn facts(descriptor: &Descriptor, in_sandbox: &str) -> Vec<Vec<String>> {
    let when = descriptor.effect_when.as_ref().map(|when| format!(" ({} with {}=true)", when.effect, when.param));
    let facts = [
        ("Areas", Some(descriptor.areas.join(", "))),
        ("Lifecycle", Some(descriptor.lifecycle.to_string())),
        ("Effect", Some(format!("{}{}", descriptor.effect, when.unwrap_or_default()))),
        ("Permissions", Some(descriptor.permissions.to_string())),
        ("Scopes", Some(descriptor.scopes.join(", ")).filter(|scopes| !scopes.is_empty())),
        ("Reply", Some(descriptor.output.as_ref().map_or_else(|| "none".into(), type_name))),
        (
            "Pages",
            descriptor.paging.as_ref().map(|paging| {
                let items = if paging.items == "." { "the list".into() } else { format!("`{}`", paging.items) };
                format!("--all walks {items} by {}", if paging.param.is_empty() { "its links" } else { &paging.param })
            }),
        ),
        ("Job", descriptor.job.as_ref().map(|job| format!("--wait polls {}", job.poll))),
        ("File", descriptor.upload.as_ref().map(|_| "--upload FILE sends one".into())),
        ("Sandbox", Some(in_sandbox.into())),
    ];
    facts.into_iter().filter_map(|(label, text)| Some(vec![label.to_owned(), text?])).collect()
}

/// The parameter, and for a body each field that can be set.
fn param_rows(descriptor: &Descriptor, param: &Param, session: &Session) -> Vec<Vec<String>> {
    let default = param.default.as_ref().map(|default| format!("default {default}"));
    let kinds = session.registry.kinds().within(&descriptor.path);
    let lookup = kinds.param_reference(descriptor, param).map(takes);
    let own = row(param.key.clone(), &param.shape, param.required, [default, lookup, param.description.clone()]);
    let settable = param.shape.properties().iter().filter(|property| !property.read_only);
    let help = session.description.field_help(&param.shape);
    let fields = settable.map(|field| {
        let help = field.description.clone().or_else(|| help(&field.name));
        row(
            format!("{}.{}", param.key, field.name),
            &field.shape,
            field.required,
            [kinds.member_reference(&param.shape, &field.name).map(takes), help],
        )
    });
    [own].into_iter().chain(fields).collect()
}

fn takes(reference: Reference) -> String {
    let kinds: Vec<&str> = reference.targets.iter().map(|target| target.kind.name.as_str()).collect();
    format!("takes name:{} ({})", if reference.takes_email() { " or email:" } else { "" }, kinds.join(", "))
}

fn row<const N: usize>(name: String, shape: &Shape, required: bool, notes: [Option<String>; N]) -> Vec<String> {
    let values = match shape.item().values.as_slice() {
        [] => None,
        values if values.len() <= MOST_VALUES => Some(values.join(" | ")),
        values => Some(format!("{} | … ({} in --json)", values[..MOST_VALUES].join(" | "), values.len())),
    };
    let notes: Vec<String> =
        [required.then(|| "required".to_owned()), values].into_iter().chain(notes).flatten().collect();
    [format!("  {name}"), type_name(shape), notes.join("; ")].iter().map(|cell| printable(cell)).collect()
}

fn type_name(shape: &Shape) -> String {
    match &shape.kind {
        ShapeKind::List(item) => format!("list of {}", type_name(item)),
        ShapeKind::Object(object) => object.name().into(),
        ShapeKind::Boolean => "boolean".into(),
        ShapeKind::Integer => "integer".into(),
        other => shape.format.clone().unwrap_or_else(|| other.to_string()),
    }
}
