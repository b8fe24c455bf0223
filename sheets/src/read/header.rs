//! Works out what one header means.

use std::cell::OnceCell;

use cordboard_registry::{Descriptor, Place, Registry, Shape, ShapeKind};
use http::Method;

use super::target::{Naming, Target, noun};
use crate::row::Step;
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
    /// The shapes in which the platform gives the object, and so the columns that an export has.
    replies: OnceCell<Vec<Shape>>,
}

impl<'a> Resolver<'a> {
    pub fn new(descriptor: &'a Descriptor) -> Self {
        Self { descriptor, replies: OnceCell::new() }
    }

    fn find_replies(descriptor: &Descriptor) -> Vec<Shape> {
        let mut replies: Vec<Shape> = descriptor.output.iter().cloned().collect();
        let parent = descriptor.path.rsplit_once("/{").map(|(parent, _)| parent);
        let object = descriptor.path.rfind('}').map(|end| &descriptor.path[..=end]);
        for path in [Some(descriptor.path.as_str()), object, parent].into_iter().flatten() {
            let get = Registry::linked().ok().and_then(|registry| registry.at_route(&Method::GET, path));
            let Some((output, get)) = get.as_ref().and_then(|get| Some((get.output.as_ref()?, get))) else { continue };
            let items = output.member(get.paging.as_ref().map_or("entities", |paging| &paging.items));
            replies.push(items.unwrap_or(output).item().clone());
        }
        replies
    }

    pub fn body(&self) -> Option<Target> {
        self.descriptor.body().map(Target::of)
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
        for param in &self.descriptor.params {
            let aliases = param.aliases.iter().filter(|_| param.place != Place::Body);
            let is_list = matches!(param.shape.kind, ShapeKind::List(_));
            let one_id = param.key.strip_suffix('s').filter(|one| is_list && one.ends_with("Id"));
            for name in [&param.key].into_iter().chain(aliases).map(String::as_str).chain(one_id) {
                enter(Target::of(param), name, header, &mut in_params);
            }
        }
        if let Some(body) = self.body() {
            if !self.has_free_body() {
                descend(&body.first_item(), header, &mut in_body);
            }
            // A message's own `body` field is likelier than the whole body as JSON.
            if !in_body.is_empty() {
                in_params.retain(|target| target.path != body.path);
            }
        }
        // `User Name` may be how to find the user, or the field `username`.
        let is_look_up = |target: &Target| matches!(target.naming, Naming::Name | Naming::Email | Naming::UsuallyName);
        let mut found = if in_params.iter().all(is_look_up) { [in_params, in_body].concat() } else { in_params };
        if found.is_empty() {
            found = self.by_noun(header);
        }
        let is_read_only = !found.is_empty() && found.iter().all(|target| target.is_read_only);
        for is_equal in [<str as PartialEq>::eq, str::eq_ignore_ascii_case] {
            let is_spelt_so = |target: &Target| {
                let place = target.place();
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
        let named = |target: Target| named(&target, after(header, noun(target.lookup.as_ref()?))?, Naming::UsuallyName);
        self.subjects().into_iter().filter_map(named).collect()
    }

    /// The places that say which objects a call is about.
    pub fn subjects(&self) -> Vec<Target> {
        let params = self.descriptor.params.iter().map(|param| Target::of(param).first_item_of_body());
        let fields = self.body().into_iter().flat_map(|body| {
            let required = body.shape.properties().iter().filter(|property| property.required);
            required.map(move |property| body.field(property))
        });
        params.chain(fields).filter(|target| target.lookup.is_some()).collect()
    }

    fn is_in_a_reply(&self, header: &str) -> bool {
        fn is_in(shape: &Shape, text: &str, depth: usize) -> bool {
            let mut starts = shape.properties().iter().filter_map(|field| Some((field, after(text, &field.name)?)));
            starts.any(|(field, rest)| {
                let is_free = matches!(field.shape.kind, ShapeKind::Map(_) | ShapeKind::Any) && rest.starts_with('.');
                is_only_punctuation(rest) || is_free || (depth < DEEPEST && is_in(&field.shape, rest, depth + 1))
            })
        }
        let replies = self.replies.get_or_init(|| Self::find_replies(self.descriptor));
        header == "selfUri" || header.ends_with(".selfUri") || replies.iter().any(|shape| is_in(shape, header, 0))
    }
}

/// Adds what `text` can mean if it starts with `name`, which is what `target` is called.
fn enter(target: Target, name: &str, text: &str, found: &mut Vec<Target>) {
    let is_body = target.path.len() == 1 && name == "body";
    let is_reference = target.lookup.is_some() && !is_body;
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
            None if target.path.len() < DEEPEST => descend(&target, rest, found),
            None => {}
        }
        if is_body && !matches!(plain(rest).chars().next(), Some('0'..='9')) && target.first_item().path.len() > 1 {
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
                enter(parent.step(Step::Item(index), item), digits, text, found);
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
                let child = Some(parent.step(Step::Key(key), shape)).filter(|child| child.path.len() < DEEPEST)?;
                descend(&child, &text[text.len() - rest.len() - 1..], &mut found);
                return found.into_iter().next();
            }
            _ => key.push(letter),
        }
    }
    (!key.is_empty()).then(|| parent.step(Step::Key(key), shape))
}
