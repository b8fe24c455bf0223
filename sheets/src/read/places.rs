//! Lists what columns can fill, for a mapping or a template.

use cordboard_registry::{Descriptor, Effect, Place, ShapeKind};
use serde::Serialize;

use super::header::{Meaning, Resolver};
use super::target::{Naming, Target, noun};
use crate::output::Heading;
use crate::row::Step;
use crate::words::{stem, title};

/// Models refer to each other without end. A header may still name a deeper field.
const DEEPEST: usize = 5;
const MOST_NESTED: usize = 400;

/// Something that a column may be mapped to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// For [`Options::map`](super::Options::map): `body.title`, or `userId:email` for a look-up.
    pub place: String,
    /// For people, such as `User Email`.
    pub label: String,
    /// Whether the operation needs this place filled, by this choice or another.
    pub required: bool,
}

struct Entry {
    target: Target,
    label: String,
    required: bool,
    /// Whether a template has it.
    is_usual: bool,
}

/// The parameters and writable fields of an operation. An id that can be looked up is there once for each way.
pub fn places(descriptor: &Descriptor) -> Vec<Choice> {
    let choice = |Entry { target, label, required, .. }| Choice { place: target.choice(), label, required };
    entries(descriptor).into_iter().map(choice).collect()
}

pub fn template_headings(descriptor: &Descriptor) -> Vec<Heading> {
    let resolver = Resolver::new(descriptor);
    let mut entries = entries(descriptor);
    entries.retain(|entry| entry.is_usual);
    entries.sort_by_key(|entry| !entry.required);
    let heading = |Entry { target, label, .. }| {
        let reads_back = matches!(resolver.meaning(&label), Meaning::One(own) if own.choice() == target.choice());
        let holds_text = matches!(target.shape.item().kind, ShapeKind::Text) && target.shape.format.is_none();
        Heading { text: if reads_back { label } else { target.choice() }, holds_text }
    };
    entries.into_iter().map(heading).collect()
}

fn entries(descriptor: &Descriptor) -> Vec<Entry> {
    let mut entries = Vec::new();
    for param in descriptor.params.iter().filter(|param| param.place != Place::Body) {
        let shapes_the_reply = descriptor.effect != Effect::Read && param.key == "expand";
        let pages = descriptor.paging.iter().any(|own| own.param == param.key || own.size.as_ref() == Some(&param.key));
        let is_usual = param.required || (param.place != Place::Header && !shapes_the_reply && !pages);
        add(Target::of(param), "", &param.key, (param.required, is_usual), &mut entries);
    }
    if let Some(param) = descriptor.body() {
        let body = Target::of(param).first_item();
        match &body.lookup {
            Some(lookup) => add(body.clone(), "", noun(lookup), (param.required, true), &mut entries),
            None if matches!(body.shape.kind, ShapeKind::Object(_)) => {
                add_fields(&body, "", param.required, &mut entries)
            }
            None => {
                let is_usual = !matches!(body.shape.kind, ShapeKind::Map(_) | ShapeKind::Any);
                add(Target::of(param), "", "body", (param.required, is_usual), &mut entries);
            }
        }
    }
    entries
}

fn add(target: Target, prefix: &str, name: &str, (required, is_usual): (bool, bool), entries: &mut Vec<Entry>) {
    let label = format!("{prefix}{}", title(name));
    let is_body = target.param() == "body" && !target.path[1..].iter().any(|step| matches!(step, Step::Key(_)));
    if target.lookup.is_some() {
        let plural = if matches!(target.shape.kind, ShapeKind::List(_)) { "s" } else { "" };
        let mut is_usual = is_usual;
        for (naming, word) in [(Naming::Email, "Email"), (Naming::Name, "Name"), (Naming::AsTyped, "Id")] {
            let Some(target) = target.named_by(naming) else { continue };
            let label = format!("{prefix}{} {word}{plural}", title(stem(name)));
            entries.push(Entry { target, label, required, is_usual: std::mem::take(&mut is_usual) });
        }
        if is_body {
            add_fields(&target, "", required, entries);
        }
    } else if target.shape.properties().is_empty() {
        let is_simple = !matches!(target.shape.item().kind, ShapeKind::Object(_) | ShapeKind::Map(_));
        entries.push(Entry { target, label, required, is_usual: is_usual && (required || is_simple) });
    } else if required || (target.path.len() < DEEPEST && entries.len() < MOST_NESTED) {
        add_fields(&target, &format!("{label} "), required && target.path.len() < DEEPEST, entries);
    }
}

fn add_fields(parent: &Target, prefix: &str, is_required: bool, entries: &mut Vec<Entry>) {
    for property in parent.shape.properties() {
        let (field, name) = (parent.field(property), property.name.as_str());
        if field.is_read_only
            || (parent.lookup.is_some()
                && (name == "id" || (parent.path.len() > 1 && ["name", "email"].contains(&name))))
        {
            continue;
        }
        // The run supplies the version, and some models forget to mark the rest read-only.
        let is_the_platforms = ["version", "dateCreated", "dateModified", "createdBy", "modifiedBy"].contains(&name);
        let required = is_required && property.required && !is_the_platforms;
        add(field, prefix, name, (required, required || (prefix.is_empty() && !is_the_platforms)), entries);
    }
}
