//! Lists what columns can fill, for a mapping or a template.

use cordboard_registry::{Descriptor, Effect, Place, Registry, ShapeKind};
use serde::Serialize;

use super::header::{Meaning, Resolver};
use super::target::{Naming, Target};
use crate::output::Heading;
use crate::words::{original_param, stem, title};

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
pub fn places(registry: &Registry, descriptor: &Descriptor) -> Vec<Choice> {
    let choice = |Entry { target, label, required, .. }| Choice { place: target.choice(), label, required };
    entries(&Resolver::new(registry, descriptor)).into_iter().map(choice).collect()
}

pub fn template_headings(registry: &Registry, descriptor: &Descriptor) -> Vec<Heading> {
    let resolver = Resolver::new(registry, descriptor);
    let mut entries = entries(&resolver);
    entries.retain(|entry| entry.is_usual);
    entries.sort_by_key(|entry| !entry.required);
    let heading = |Entry { target, label, .. }| {
        let reads_back = matches!(resolver.meaning(&label), Meaning::One(own) if own.choice() == target.choice());
        let holds_text = matches!(target.shape.item().kind, ShapeKind::Text) && target.shape.format.is_none();
        Heading { text: if reads_back { label } else { target.choice() }, holds_text }
    };
    entries.into_iter().map(heading).collect()
}

fn entries(resolver: &Resolver<'_>) -> Vec<Entry> {
    let (descriptor, mut entries) = (resolver.descriptor, Vec::new());
    for (param, target) in
        descriptor.params.iter().zip(&resolver.params).filter(|(param, _)| param.place != Place::Body)
    {
        let shapes_the_reply = descriptor.effect != Effect::Read && param.key == "expand";
        let pages = descriptor.paging.iter().any(|own| own.param == param.key || own.size.as_ref() == Some(&param.key));
        let is_original = descriptor.params.iter().any(|own| original_param(&own.key) == param.key);
        let is_usual = param.required || (param.place != Place::Header && !shapes_the_reply && !pages && !is_original);
        add(target.clone(), "", &param.key, (param.required, is_usual), &mut entries);
    }
    if let Some((param, whole)) = descriptor.body().zip(resolver.body()) {
        let body = whole.first_item();
        match body.reference.as_ref().filter(|_| body.is_reference()) {
            Some(reference) => add(body.clone(), "", &reference.kind().name, (param.required, true), &mut entries),
            None if matches!(body.shape.kind, ShapeKind::Object(_)) => {
                add_fields(&body, "", param.required, &mut entries)
            }
            None => {
                let is_usual = !matches!(body.shape.kind, ShapeKind::Map(_) | ShapeKind::Any);
                add(whole, "", "body", (param.required, is_usual), &mut entries);
            }
        }
    }
    resolver.later_fields.iter().for_each(|(name, field)| add(field.clone(), "", name, (false, false), &mut entries));
    entries.retain(|entry| {
        !resolver.is_never_sent(&entry.target) && !resolver.is_filled_from_the_path(&entry.target.path)
    });
    entries
}

fn add(target: Target, prefix: &str, name: &str, (required, is_usual): (bool, bool), entries: &mut Vec<Entry>) {
    let label = format!("{prefix}{}", title(name));
    let is_body = target.param() == "body" && target.path.steps()[1..].iter().all(|step| step.key().is_none());
    if target.is_reference() {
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
    } else if required || (target.depth() < DEEPEST && entries.len() < MOST_NESTED) {
        add_fields(&target, &format!("{label} "), required && target.depth() < DEEPEST, entries);
    }
}

fn add_fields(parent: &Target, prefix: &str, is_required: bool, entries: &mut Vec<Entry>) {
    for property in parent.shape.properties() {
        let (field, name) = (parent.field(property), property.name.as_str());
        if field.is_read_only
            || (parent.is_reference() && (name == "id" || (parent.depth() > 1 && ["name", "email"].contains(&name))))
        {
            continue;
        }
        // The run supplies the version, and some models forget to mark the rest read-only.
        let is_the_platforms = ["version", "dateCreated", "dateModified", "createdBy", "modifiedBy"].contains(&name);
        let required = is_required && property.required && !is_the_platforms;
        add(field, prefix, name, (required, required || (prefix.is_empty() && !is_the_platforms)), entries);
    }
}
