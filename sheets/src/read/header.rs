//! Works out what one header means.

use std::cell::OnceCell;
use std::sync::Arc;

use cordboard_registry::{
    Descriptor, FieldPath, Kind, Place, Registry, Role, Shape, ShapeKind, Step, WriteRule, placeholders,
};
use http::Method;

use super::options::ObjectFields;
use super::target::{Naming, Target};
use crate::secrets::is_secret_header;
use crate::words::{after, is_only_punctuation, is_same, plain, stem};

/// The column that [`write_failures`](super::Sheet::write_failures) adds.
pub const ERROR_HEADER: &str = "Cordboard Error";

const LONGEST_HEADER: usize = 500;
const DEEPEST: usize = 16;

pub enum Meaning {
    One(Box<Target>),
    Several(Vec<Target>),
    /// A field that the platform gives and this operation does not take.
    ReplyOnly,
    Unknown,
}

pub struct Resolver<'a> {
    pub descriptor: &'a Descriptor,
    pub registry: &'a Registry,
    /// A target for each parameter, in order.
    pub params: Vec<Target>,
    /// The kind that the operation creates or updates.
    pub kind: Option<Arc<Kind>>,
    /// The fields that the operation does not take, and that a run sets by another call after it.
    pub later_fields: Vec<(&'a str, Target)>,
    /// Whether those are all of the body's fields.
    pub is_for_objects: bool,
    /// The shapes in which the platform gives the object, and so the columns that an export has.
    replies: OnceCell<Vec<Shape>>,
}

impl<'a> Resolver<'a> {
    pub fn new(registry: &'a Registry, descriptor: &'a Descriptor) -> Self {
        let kinds = registry.kinds();
        let params = descriptor.params.iter().map(|param| Target::of(kinds, descriptor, param)).collect();
        let own = kinds.of_operation(descriptor).filter(|(_, role)| matches!(role, Role::Create | Role::Update));
        let mut later_fields = Vec::new();
        if let (Some((kind, Role::Create)), Some(body)) = (&own, descriptor.body())
            && let Some((update, later)) = kind.update.as_ref().and_then(|update| Some((update, update.body()?)))
        {
            let names =
                kind.write_rules().flat_map(|rule| if let WriteRule::AfterCreate(names) = rule { *names } else { &[] });
            let target = Target::of(kinds, update, later);
            let names = names.filter(|name| body.shape.property(name).is_none());
            later_fields.extend(names.filter_map(|name| Some((*name, target.field(later.shape.property(name)?)))));
        }
        if let (Some((kind, Role::Update)), Some(body)) = (&own, descriptor.body()) {
            let set_by =
                |rule: &'static WriteRule| if let WriteRule::SetBy { field, .. } = rule { Some(*field) } else { None };
            let is_lacking = |name: &&str| body.shape.property(name).is_none_or(|field| field.read_only);
            let object = Target { shape: kind.shape.clone(), ..Target::of(kinds, descriptor, body) };
            for name in kind.write_rules().filter_map(set_by).filter(is_lacking) {
                let field = kind.shape.property(name).map(|field| object.field(field));
                later_fields.extend(field.map(|field| (name, Target { is_read_only: false, ..field })));
            }
        }
        Self {
            descriptor,
            registry,
            params,
            kind: own.map(|(kind, _)| kind),
            later_fields,
            is_for_objects: false,
            replies: OnceCell::new(),
        }
    }

    pub fn for_objects(mut self, objects: Option<&'a ObjectFields>) -> Self {
        let Some((objects, body)) = objects.zip(self.body()) else { return self };
        let field = |(name, shape, reference): &'a (String, Shape, Option<_>)| {
            let is_secret = objects.kind.shape.property(name).map_or(is_secret_header(name), |own| own.secret);
            let target = body.step(Step::from(&**name), shape);
            (name.as_str(), Target { reference: reference.clone(), is_secret, ..target })
        };
        self.later_fields = objects.fields.iter().map(field).collect();
        Self { kind: Some(objects.kind.clone()), is_for_objects: true, ..self }
    }

    fn find_replies(&self) -> Vec<Shape> {
        let descriptor = self.descriptor;
        let mut replies: Vec<Shape> = descriptor.output.iter().cloned().collect();
        let parent = descriptor.path.rsplit_once("/{").map(|(parent, _)| parent);
        let object = descriptor.path.rfind('}').map(|end| &descriptor.path[..=end]);
        for path in [Some(descriptor.path.as_str()), object, parent].into_iter().flatten() {
            let get = self.registry.at_route(&Method::GET, path);
            let Some((output, get)) = get.as_ref().and_then(|get| Some((get.output.as_ref()?, get))) else { continue };
            let items = output.member(get.paging.as_ref().map_or("entities", |paging| &paging.items));
            replies.push(items.unwrap_or(output).item().clone());
        }
        replies
    }

    pub fn param(&self, key: &str) -> Option<&Target> {
        self.params.iter().find(|target| target.param() == key)
    }

    pub fn body(&self) -> Option<Target> {
        self.param("body").cloned()
    }

    /// Whether a run leaves this place out of its write.
    pub fn is_never_sent(&self, target: &Target) -> bool {
        let covers = |field: &&str| FieldPath::parse(&format!("body.{field}")).covers(&target.path);
        let mut rules = self.kind.iter().flat_map(|kind| kind.write_rules());
        rules.any(|rule| matches!(rule, WriteRule::NeverSend(fields) if fields.iter().any(covers)))
    }

    /// Whether this is a required field that repeats a parameter of the path, which a run copies into it.
    pub fn is_filled_from_the_path(&self, path: &FieldPath) -> bool {
        match path.steps() {
            [Step::Key(param), Step::Key(field)] | [Step::Key(param), Step::Index(_), Step::Key(field)] => {
                let body = self.descriptor.body().filter(|_| param == "body");
                body.and_then(|body| body.shape.item().property(field)).is_some_and(|field| field.required)
                    && placeholders(&self.descriptor.path).any(|own| own == field)
            }
            _ => false,
        }
    }

    /// Whether a parameter, or a field at the top of the body, is a secret.
    pub fn takes_a_secret(&self) -> bool {
        let has_one = |target: &Target| target.shape.item().properties().iter().any(|field| field.secret);
        self.params.iter().any(|target| target.is_secret || has_one(target))
    }

    /// Whether the body takes any key.
    pub fn has_free_body(&self) -> bool {
        self.body().is_some_and(|body| matches!(body.first_item().shape.kind, ShapeKind::Map(_) | ShapeKind::Any))
    }

    /// Whether it means something declared, and is not just a key that a free body would take.
    pub fn knows(&self, header: &str) -> bool {
        ["id", "key", "email", "name", ERROR_HEADER].iter().any(|name| is_same(header, name))
            || !matches!(self.declared(header), Meaning::Unknown)
    }

    pub fn meaning(&self, header: &str) -> Meaning {
        match (self.declared(header), self.body().filter(|_| self.has_free_body())) {
            (Meaning::Unknown | Meaning::ReplyOnly, Some(body)) if header.len() <= LONGEST_HEADER => {
                // A data table's key is text, whatever it looks like.
                let target = match is_same(header, "key") {
                    true => Some(body.first_item().step(Step::Key("key".into()), &ShapeKind::Text.into())),
                    false => free_key(&body.first_item(), header),
                };
                target.map_or(Meaning::Unknown, |target| Meaning::One(target.into()))
            }
            (meaning, _) => meaning,
        }
    }

    fn declared(&self, header: &str) -> Meaning {
        if header.len() > LONGEST_HEADER {
            return Meaning::Unknown;
        }
        if let Some((place, way @ ("id" | "name" | "email"))) = header.rsplit_once(':')
            && !place.contains(':')
            && let Meaning::One(target) = self.declared(place)
            && let Some(target) = named(&target, way, Naming::AsTyped)
        {
            return Meaning::One(target.into());
        }
        let (mut in_params, mut in_body) = (Vec::new(), Vec::new());
        for (param, target) in self.descriptor.params.iter().zip(&self.params) {
            let aliases = param.aliases.iter().filter(|_| param.place != Place::Body);
            let is_list = matches!(param.shape.kind, ShapeKind::List(_));
            let one_id = param.key.strip_suffix('s').filter(|one| is_list && one.ends_with("Id"));
            for name in [&param.key].into_iter().chain(aliases).map(String::as_str).chain(one_id) {
                enter(target.clone(), name, header, &mut in_params);
            }
        }
        if let Some(body) = self.body() {
            if !self.has_free_body() {
                if !self.is_for_objects {
                    descend(&body.first_item(), header, &mut in_body);
                }
                let text = header.strip_prefix("body.").unwrap_or(header);
                self.later_fields.iter().for_each(|(name, field)| enter(field.clone(), name, text, &mut in_body));
            }
            // A message's own `body` field is likelier than the whole body as JSON.
            if !in_body.is_empty() {
                in_params.retain(|target| target.path != body.path);
            }
        }
        // `User Name` may be how to find the user, or the field `username`.
        let is_look_up = |target: &Target| matches!(target.naming, Naming::Name | Naming::Email | Naming::UsuallyName);
        // A body may repeat an object of the path. Its id column fills the parameter, so its name must not be looked up.
        for own in in_body.iter_mut().filter(|own| is_look_up(own)) {
            let id = own.place().replacen("body.", "", 1);
            let is_in_path = placeholders(&self.descriptor.path).any(|param| is_same(&id, param));
            own.is_read_only |= is_in_path && id.ends_with(".id");
        }
        if !in_params.is_empty() {
            in_body.retain(|own| !self.is_filled_from_the_path(&own.path));
        }
        let mut found = if in_params.iter().all(is_look_up) { [in_params, in_body].concat() } else { in_params };
        if found.is_empty() {
            found = self.by_noun(header);
        }
        if found.is_empty() {
            found = self.by_own_kind(header);
        }
        found.iter_mut().for_each(|target| target.is_read_only |= self.is_never_sent(target));
        let is_read_only = !found.is_empty() && found.iter().all(|target| target.is_read_only);
        for is_equal in [<str as PartialEq>::eq, str::eq_ignore_ascii_case] {
            let is_spelt_so = |target: &Target| {
                // `division.name` is spelt as a field of the reference whose id it fills.
                let place = target.place();
                let place = match (place.strip_suffix(".id"), target.naming) {
                    (Some(object), Naming::Name) => format!("{object}.name"),
                    (Some(object), Naming::Email) => format!("{object}.email"),
                    _ => place,
                };
                is_equal(&place, header) || place.strip_prefix("body.").is_some_and(|field| is_equal(field, header))
            };
            if found.iter().any(is_spelt_so) {
                found.retain(is_spelt_so);
            }
        }
        found.retain(|target| !target.is_read_only);
        found.sort_by(|left, right| (&left.path, left.naming).cmp(&(&right.path, right.naming)));
        found.dedup_by(|right, left| left.path == right.path);
        match found.len() {
            0 if is_read_only || self.is_in_a_reply(header) => Meaning::ReplyOnly,
            0 => Meaning::Unknown,
            1 => Meaning::One(found.remove(0).into()),
            _ => Meaning::Several(found),
        }
    }

    /// `User Email` for `memberId`, and `Skill Name` for a body that is a list of skills.
    pub fn by_noun(&self, header: &str) -> Vec<Target> {
        let named = |target: Target| {
            let reference = target.reference.as_ref()?;
            reference.targets.iter().find_map(|option| {
                let found = named(&target, after_kind(header, &option.kind)?, Naming::UsuallyName)?;
                let implies = reference.type_field.filter(|field| self.descriptor.param(field).is_some());
                Some(Target { implies: implies.zip(option.type_value), ..found })
            })
        };
        self.subjects().into_iter().filter_map(named).collect()
    }

    /// `Skill Name` for the `name` of a new skill.
    fn by_own_kind(&self, header: &str) -> Vec<Target> {
        let (mut found, rest) = (Vec::new(), self.kind.as_ref().and_then(|kind| after_kind(header, kind)));
        if let Some((rest, body)) = rest.zip(self.body()).filter(|_| !self.has_free_body()) {
            let rest = if is_only_punctuation(rest) { "name" } else { rest };
            if !self.is_for_objects {
                descend(&body, rest, &mut found);
            } else if !body.shape.properties().iter().any(|own| is_same(header, &own.name)) {
                self.later_fields.iter().for_each(|(name, field)| enter(field.clone(), name, rest, &mut found));
            }
        }
        found
    }

    /// The places that say which objects a call is about.
    pub fn subjects(&self) -> Vec<Target> {
        let params = self.params.iter().cloned().map(Target::first_item_of_body);
        let fields = self.body().into_iter().flat_map(|body| {
            let required = body.shape.properties().iter().filter(|property| property.required);
            required.map(move |property| body.field(property))
        });
        params
            .chain(fields)
            .filter(|target| target.is_reference() && !self.is_filled_from_the_path(&target.path))
            .collect()
    }

    fn is_in_a_reply(&self, header: &str) -> bool {
        header == "selfUri" || header.ends_with(".selfUri") || self.reply_field(header).is_some()
    }

    /// The field of the platform's replies that a header names.
    pub fn reply_field(&self, header: &str) -> Option<FieldPath> {
        fn find(shape: &Shape, text: &str, parent: &FieldPath) -> Option<FieldPath> {
            let mut starts = shape.properties().iter().filter_map(|field| Some((field, after(text, &field.name)?)));
            starts.find_map(|(field, rest)| {
                let path = parent.join(&*field.name);
                match rest.strip_prefix('.') {
                    _ if is_only_punctuation(rest) => Some(path),
                    Some(keys) if matches!(field.shape.kind, ShapeKind::Map(_) | ShapeKind::Any) => {
                        Some(keys.split('.').fold(path, |path, key| path.join(key)))
                    }
                    _ if path.steps().len() <= DEEPEST => find(&field.shape, rest, &path),
                    _ => None,
                }
            })
        }
        let replies = self.replies.get_or_init(|| self.find_replies());
        replies.iter().find_map(|shape| find(shape, header, &FieldPath::default()))
    }
}

/// What follows a kind's name, or the last word of its route, at the start of a header.
fn after_kind<'h>(header: &'h str, kind: &Kind) -> Option<&'h str> {
    after(header, &kind.name).or_else(|| after(header, stem(kind.route.rsplit('/').next()?)))
}

/// Adds what `text` can mean if it starts with `name`, which is what `target` is called.
fn enter(target: Target, name: &str, text: &str, found: &mut Vec<Target>) {
    let is_body = target.depth() == 1 && name == "body";
    let is_reference = target.is_reference() && !is_body;
    if let Some(rest) = after(text, name) {
        let is_id = stem(name).len() + 1 < name.len() || name == "id";
        let holds_ids = matches!(target.shape.item().kind, ShapeKind::Text);
        if is_only_punctuation(rest) && !rest.starts_with('.') {
            let naming = if holds_ids { Naming::UsuallyId } else { Naming::UsuallyName };
            let naming = if is_reference && !is_id { naming } else { Naming::AsTyped };
            return found.push(Target { naming, ..target });
        }
        match named(&target, rest, Naming::AsTyped).filter(|_| is_reference || (is_body && holds_ids)) {
            Some(named) => return found.push(named),
            None if target.depth() < DEEPEST => descend(&target, rest, found),
            None => {}
        }
        if is_body && !matches!(plain(rest).chars().next(), Some('0'..='9')) && target.first_item().depth() > 1 {
            descend(&target.first_item(), rest, found);
        }
    }
    if is_reference && stem(name) != name {
        found.extend(after(text, stem(name)).and_then(|rest| named(&target, rest, Naming::UsuallyName)));
    }
}

/// The reference that ends with `rest`, such as ` Email`. `bare` is what no ending at all means.
fn named(target: &Target, rest: &str, bare: Naming) -> Option<Target> {
    target.named_by(match plain(rest).as_str() {
        "" => bare,
        "id" | "ids" => Naming::AsTyped,
        "name" | "names" => Naming::Name,
        "email" | "emails" | "emailaddress" => Naming::Email,
        _ => return None,
    })
}

fn descend(parent: &Target, text: &str, found: &mut Vec<Target>) {
    match &parent.shape.kind {
        ShapeKind::Object(object) => {
            let may_start = |name: &str| after(text, stem(name)).is_some();
            for property in object.properties().iter().filter(|property| may_start(&property.name)) {
                enter(parent.field(property), &property.name, text, found);
            }
        }
        ShapeKind::List(item) => {
            let text = text.trim_start_matches(['.', '[', ' ', '_']);
            let digits = &text[..text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len())];
            if let Ok(index) = digits.parse() {
                enter(parent.step(Step::Index(index), item), digits, text, found);
            }
        }
        ShapeKind::Map(_) | ShapeKind::Any => {
            found.extend(text.strip_prefix('.').and_then(|keys| free_key(parent, keys)))
        }
        _ => {}
    }
}

/// A key that no schema declares keeps its spelling. A dot starts a deeper level, unless it is written `\.`, a
/// space follows it, or the values have no levels.
fn free_key(parent: &Target, text: &str) -> Option<Target> {
    let shape = if let ShapeKind::Map(value) = &parent.shape.kind { value } else { &parent.shape };
    let has_levels =
        matches!(shape.kind, ShapeKind::Any | ShapeKind::Map(_) | ShapeKind::Object(_) | ShapeKind::List(_));
    let (mut key, mut letters) = (String::new(), text.chars());
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        match letter {
            '\\' if rest.starts_with(['.', '\\']) => key.extend(letters.next()),
            '.' if has_levels && !key.is_empty() && !rest.is_empty() && !rest.starts_with(' ') => {
                let mut found = Vec::new();
                let child = Some(parent.step(Step::Key(key), shape)).filter(|child| child.depth() < DEEPEST)?;
                descend(&child, &text[text.len() - rest.len() - 1..], &mut found);
                return named(&child, rest, Naming::AsTyped).or(found.into_iter().next());
            }
            _ => key.push(letter),
        }
    }
    let child = (!key.is_empty()).then(|| parent.step(Step::Key(key), shape))?;
    let is_named = child.is_reference() && matches!(shape.kind, ShapeKind::Object(_));
    Some(Target { naming: if is_named { Naming::UsuallyName } else { child.naming }, ..child })
}
