//! An operation as `#[operation]` packs it: four lines of text and a table of types.

use http::{Method, StatusCode};
use serde::Deserialize;

use crate::area::AREAS;
use crate::logic::Logic;
use crate::service::linked_services;
use crate::shape::ShapeFn;
use crate::shape::packed::{PackedMember, unpack_code};
use crate::{
    Auth, Descriptor, Effect, EffectWhen, Inverse, Job, Lifecycle, Paging, Param, Permissions, Place, ReadBefore,
    Upload, service_route, split_service,
};

/// The lines are: its names, its route, the rest as JSON, and its crate.
#[derive(Debug)]
pub struct Declaration {
    packed: &'static str,
    types: &'static [ShapeFn],
    logic: Option<Logic>,
    /// These two let a program start without reading the text of any operation, which is megabytes of pages.
    name_hash: u32,
    has_aliases: bool,
}

inventory::collect!(Declaration);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Facts {
    summary: String,
    description: Option<String>,
    areas: Option<Vec<String>>,
    params: Vec<PackedMember>,
    output: Option<String>,
    status: Option<u16>,
    lifecycle: Option<Lifecycle>,
    effect: Option<Effect>,
    effect_when: Option<EffectWhen>,
    resend_safe: Option<bool>,
    auth: Option<Auth>,
    any_permission: Vec<String>,
    all_permissions: Vec<String>,
    scopes: Vec<String>,
    consumes: Option<Vec<String>>,
    produces: Option<Vec<String>>,
    paging: Option<Paging>,
    job: Option<Job>,
    upload: Option<Upload>,
    read_before: Option<ReadBefore>,
    inverse: Option<Inverse>,
}

impl Facts {
    /// The routes and calls that it names, which are on the operation's own host.
    fn routes(&mut self) -> impl Iterator<Item = &mut String> {
        let of_job = self.job.iter_mut().flat_map(|job| job.results.iter_mut().chain([&mut job.poll]));
        let of_inverse = self.inverse.iter_mut().flat_map(|inverse| {
            let of_members = inverse.members.iter_mut().flat_map(|members| {
                members.add.iter_mut().chain(&mut members.set).chain([&mut members.list, &mut members.remove])
            });
            of_members.chain(&mut inverse.delete)
        });
        of_job.chain(of_inverse).chain(self.read_before.iter_mut().flat_map(|read| &mut read.route))
    }
}

/// `text` is a route, or a call that starts with its method.
fn move_to_service(text: &mut String, service: &str) {
    if let Some(start) = text.find('/').filter(|start| split_service(&text[*start..]).0.is_none()) {
        text.insert_str(start, &service_route(service, ""));
    }
}

/// FNV-1a, up to the end of the first name. With it comes whether another name follows.
pub(crate) const fn hash_name(names: &str) -> (u32, bool) {
    let (mut hash, mut rest) = (0x811c_9dc5_u32, names.as_bytes());
    while let [byte, after @ ..] = rest
        && !matches!(byte, b' ' | b'\n')
    {
        (hash, rest) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), after);
    }
    (hash, matches!(rest, [b' ', ..]))
}

/// As `str::split`, which takes several times as long. The first look-up does this for every operation.
fn parts(text: &'static str, separator: u8) -> impl Iterator<Item = &'static str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = memchr::memchr(separator, text.as_bytes());
        rest = end.map(|end| &text[end + 1..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

impl Declaration {
    #[allow(missing_docs)]
    pub const fn new(packed: &'static str, types: &'static [ShapeFn]) -> Self {
        let (name_hash, has_aliases) = hash_name(packed);
        Self { packed, types, logic: None, name_hash, has_aliases }
    }

    #[allow(missing_docs)]
    pub const fn with_logic(self, logic: Logic) -> Self {
        Self { logic: Some(logic), ..self }
    }

    fn line(&self, index: usize) -> &'static str {
        parts(self.packed, b'\n').nth(index).unwrap_or_default()
    }

    /// The name, then the aliases.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        parts(self.line(0), b' ')
    }

    /// The hash of each of [`Self::names`].
    pub(crate) fn name_hashes(&self) -> impl Iterator<Item = u32> {
        let aliases = self.has_aliases.then(|| self.names().skip(1).map(|alias| hash_name(alias).0));
        std::iter::once(self.name_hash).chain(aliases.into_iter().flatten())
    }

    /// The method and the path, which are empty for an operation with logic.
    pub(crate) fn route(&self) -> (&'static str, &'static str) {
        self.line(1).split_once(' ').unwrap_or_default()
    }

    pub(crate) fn origin(&self) -> &'static str {
        self.line(3)
    }

    /// The crate's area. Of several it is one on the platform, so that reaching a service is never left to link order.
    fn own_area(&self) -> &'static str {
        let (origin, has_service) = (self.origin(), |name| linked_services().any(|linked| linked.area == name));
        let own = AREAS.iter().filter(|area| area.origin == origin).map(|area| area.name);
        own.min_by_key(|name| (has_service(*name), *name)).unwrap_or(origin)
    }

    /// The service of its first area, if that has one and it has a route.
    pub(crate) fn service(&self) -> Option<&'static str> {
        linked_services().next()?;
        let origin = self.origin();
        // The built-in areas have none, and reading their facts would be most of start-up.
        let is_built_in = origin.starts_with("cordboard-") && linked_services().all(|linked| linked.origin != origin);
        if is_built_in || self.route().1.is_empty() {
            return None;
        }
        #[derive(Deserialize)]
        struct Areas {
            #[serde(default)]
            areas: Vec<String>,
        }
        let Areas { areas } = serde_json::from_str(self.line(2)).expect("#[operation] writes valid JSON");
        let area = areas.first().map_or_else(|| self.own_area(), String::as_str);
        linked_services().map(|linked| linked.area).find(|linked| *linked == area)
    }

    pub(crate) fn unpack(&self) -> Descriptor {
        let mut facts: Facts = serde_json::from_str(self.line(2)).expect("#[operation] writes valid JSON");
        let (method, path) = self.route();
        let method = method.parse::<Method>().ok();
        let mut path = path.to_owned();
        if let Some(service) = self.service() {
            facts.routes().chain([&mut path]).for_each(|route| move_to_service(route, service));
        }
        let usual = Descriptor::for_route(method.clone().unwrap_or(Method::POST), &path);
        let mut names = self.names().map(str::to_owned);
        let origin = self.origin();

        let effect = facts.effect.unwrap_or(usual.effect);
        let all = !facts.all_permissions.is_empty();
        Descriptor {
            name: names.next().unwrap_or_default(),
            aliases: names.collect(),
            origin: origin.to_owned(),
            areas: facts.areas.unwrap_or_else(|| vec![self.own_area().to_owned()]),
            summary: facts.summary,
            description: facts.description,
            params: facts.params.into_iter().map(|member| self.unpack_param(member)).collect(),
            output: facts.output.map(|code| unpack_code(&code, self.types)),
            status: facts.status.and_then(|status| StatusCode::from_u16(status).ok()).unwrap_or(usual.status),
            lifecycle: facts.lifecycle.unwrap_or(usual.lifecycle),
            effect,
            effect_when: facts.effect_when,
            resend_safe: facts.resend_safe.unwrap_or(usual.resend_safe && effect == Effect::Read),
            auth: facts.auth.unwrap_or(usual.auth),
            permissions: Permissions { names: if all { facts.all_permissions } else { facts.any_permission }, all },
            scopes: facts.scopes,
            consumes: facts.consumes.unwrap_or(usual.consumes),
            produces: facts.produces.unwrap_or(usual.produces),
            paging: facts.paging,
            job: facts.job,
            upload: facts.upload,
            read_before: facts.read_before,
            inverse: facts.inverse,
            logic: self.logic,
            method,
            path: usual.path,
        }
    }

    fn unpack_param(&self, mut member: PackedMember) -> Param {
        let shape = member.take_shape(self.types);
        let plain = Param::new(&member.name, member.place.unwrap_or(Place::Query), shape);
        if plain.key != plain.name {
            member.aliases.push(plain.name.clone());
        }
        Param {
            secret: member.is_secret(),
            aliases: member.aliases,
            style: member.style,
            required: member.required,
            default: member.default.map(Into::into),
            description: member.description,
            lookup: member.lookup,
            ..plain
        }
    }
}
