//! Everything that is known about one operation.

use std::fmt;

use http::{Method, StatusCode};
use serde::{Deserialize, Serialize};

use crate::logic::Logic;
use crate::{
    Auth, Context, Effect, Failure, Inverse, Job, Json, Lifecycle, Lookup, Paging, Params, Place, ReadBefore, Shape,
    ShapeKind, Style, Upload, placeholders, split_service,
};

/// An operation as data. The executor, command line, explorer and sandbox read nothing else about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Descriptor {
    /// The platform's operation id. Case matters.
    pub name: String,
    /// Other names that it answers to.
    pub aliases: Vec<String>,
    /// The crate that declares it.
    pub origin: String,
    /// The areas that list it, its own first.
    pub areas: Vec<String>,
    /// What it does, in a few words.
    pub summary: String,
    /// The rest of its doc comment.
    pub description: Option<String>,
    /// The HTTP method. An operation with logic has none.
    pub method: Option<Method>,
    /// The path, with `{placeholders}`. It is empty for an operation with logic, and starts with `/@NAME` on another
    /// service than the platform.
    pub path: String,
    /// Its parameters, the body among them.
    pub params: Vec<Param>,
    /// The shape of a successful reply, if that has a body.
    pub output: Option<Shape>,
    /// The usual status of a successful reply.
    pub status: StatusCode,
    /// Whether the platform still offers it.
    pub lifecycle: Lifecycle,
    /// What it does to the customer's data. See [`Self::effect_of`] for one call's.
    pub effect: Effect,
    /// A parameter that changes the effect.
    pub effect_when: Option<EffectWhen>,
    /// Whether a second copy of the request is harmless.
    pub resend_safe: bool,
    /// Which token it takes.
    pub auth: Auth,
    /// What the caller's roles must grant.
    pub permissions: Permissions,
    /// The OAuth scopes, any one of which will do.
    pub scopes: Vec<String>,
    /// The media types that it takes.
    pub consumes: Vec<String>,
    /// The media types that it answers in.
    pub produces: Vec<String>,
    /// How to walk its pages.
    pub paging: Option<Paging>,
    /// How to wait for the job that it starts.
    pub job: Option<Job>,
    /// How to send the file that it asks for.
    pub upload: Option<Upload>,
    /// How to read the object that it changes, where the GET at its own path does not do.
    pub read_before: Option<ReadBefore>,
    /// How to reverse it, where its routes do not say.
    pub inverse: Option<Inverse>,
    pub(crate) logic: Option<Logic>,
}

/// One parameter of an operation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Param {
    /// Its key in [`Params`]: the wire name, or `body`.
    pub key: String,
    /// What the description calls it. This differs from the key for some bodies, and where two share a name.
    pub name: String,
    /// Other keys that are accepted for it.
    pub aliases: Vec<String>,
    /// Where it travels.
    pub place: Place,
    /// How a list or an object is written there.
    pub style: Style,
    /// The same for the fields of a body that is a form, where they are not [`Style::Repeated`].
    pub field_styles: Vec<(String, Style)>,
    /// What its value may be.
    pub shape: Shape,
    /// Whether a call without it is refused.
    pub required: bool,
    /// Whether logs and previews must hide it.
    pub secret: bool,
    /// What the platform assumes without it. It is a hint, and is never sent.
    pub default: Option<Json>,
    /// Help text, where the declaration has a doc comment.
    pub description: Option<String>,
    /// The key `lookup(…)`, as declared. [`Kinds`](crate::Kinds) says what its ids stand for.
    pub lookup: Option<Lookup>,
}

/// The effect that an operation has when one of its boolean parameters is true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EffectWhen {
    /// The parameter's key.
    pub param: String,
    /// The effect then.
    pub effect: Effect,
}

/// The permissions that an operation needs.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Permissions {
    /// Such as `routing:queue:view`.
    pub names: Vec<String>,
    /// Whether the caller needs all of them, and not just one.
    pub all: bool,
}

/// Such as `one of a:b:c, d:e:f`.
impl fmt::Display for Permissions {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.names.as_slice() {
            [] => formatter.write_str("none"),
            [only] => formatter.write_str(only),
            names => write!(formatter, "{} of {}", if self.all { "all" } else { "one" }, names.join(", ")),
        }
    }
}

impl Descriptor {
    /// What can be assumed about a route that no linked crate declares: its placeholders are text, a POST, PUT
    /// or PATCH may have a body, and the method gives the effect.
    pub fn for_route(method: Method, path: &str) -> Self {
        let mut params: Vec<Param> =
            placeholders(path).map(|name| Param::new(name, Place::Path, ShapeKind::Text.into())).collect();
        if takes_body(&method) {
            params.push(Param::new("body", Place::Body, Shape::any()));
        }
        let effect = match method {
            Method::GET | Method::HEAD | Method::OPTIONS => Effect::Read,
            Method::DELETE => Effect::Delete,
            _ => Effect::Write,
        };
        Self {
            name: format!("{method} {path}"),
            aliases: Vec::new(),
            origin: String::new(),
            areas: Vec::new(),
            summary: String::new(),
            description: None,
            method: Some(method),
            path: path.to_owned(),
            params,
            output: Some(Shape::any()),
            status: StatusCode::OK,
            lifecycle: Lifecycle::Current,
            effect,
            effect_when: None,
            resend_safe: effect == Effect::Read,
            auth: Auth::OAuth,
            permissions: Permissions::default(),
            scopes: Vec::new(),
            consumes: vec![JSON.into()],
            produces: vec![JSON.into()],
            paging: None,
            job: None,
            upload: None,
            read_before: None,
            inverse: None,
            logic: None,
        }
    }

    /// The service that it is sent to, unless that is the platform or it has no route.
    pub fn service(&self) -> Option<&str> {
        split_service(&self.path).0
    }

    /// The path as its host knows it.
    pub fn wire_path(&self) -> &str {
        split_service(&self.path).1
    }

    /// Where a reply that is a list has its items. `.` is the whole reply.
    pub fn items_path(&self) -> &str {
        let is_list = |shape: &Shape| matches!(shape.kind, ShapeKind::List(_));
        match (&self.paging, self.output.as_ref().filter(|_| self.service().is_some())) {
            (Some(paging), _) => &paging.items,
            (None, Some(reply)) if is_list(reply) => ".",
            // With an id it is one object that has a list in it.
            (None, Some(reply)) if reply.property("id").is_none() => {
                let mut lists = reply.properties().iter().filter(|property| is_list(&property.shape));
                lists.next().filter(|_| lists.next().is_none()).map_or("entities", |only| &only.name)
            }
            _ => "entities",
        }
    }

    /// Whether this text stands for the number that a service's path takes: its digits, or what will be looked up.
    pub(crate) fn stands_for_number(&self, param: &Param, text: &str) -> bool {
        let is_number = matches!(param.shape.kind, ShapeKind::Integer | ShapeKind::Number);
        let is_digits = || !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let is_to_come = || ["name:", "email:", crate::PREVIEW_ID].iter().any(|start| text.starts_with(start));
        is_number && param.place == Place::Path && self.service().is_some() && (is_digits() || is_to_come())
    }

    /// Whether it runs a [`Handler`](crate::Handler), and so has no route.
    pub fn has_logic(&self) -> bool {
        self.logic.is_some()
    }

    #[doc(hidden)]
    pub async fn run_logic(&self, params: &Params, context: &dyn Context) -> Result<Json, Failure> {
        let logic = self.logic.ok_or_else(|| Failure::refused(format!("{} has no logic", self.name)))?;
        logic(params, context).await
    }

    /// The parameter with this key or alias.
    pub fn param(&self, key: &str) -> Option<&Param> {
        let by_alias = || self.params.iter().find(|param| param.aliases.iter().any(|alias| alias == key));
        self.params.iter().find(|param| param.key == key).or_else(by_alias)
    }

    /// Whether it is a PUT or PATCH with a body.
    pub fn is_edit(&self) -> bool {
        matches!(self.method, Some(Method::PUT | Method::PATCH)) && self.body().is_some()
    }

    /// The body parameter, if it takes one.
    pub fn body(&self) -> Option<&Param> {
        self.params.iter().find(|param| param.place == Place::Body)
    }

    /// The effect of a call with these checked params.
    pub fn effect_of(&self, params: &Params) -> Effect {
        let applies = |when: &&EffectWhen| params.get(&when.param).is_some_and(|value| value.text() == "true");
        self.effect_when.as_ref().filter(applies).map_or(self.effect, |when| when.effect)
    }
}

impl Param {
    /// A parameter with nothing more known about it. It is required only in a path.
    pub fn new(name: &str, place: Place, shape: Shape) -> Self {
        Self {
            key: if place == Place::Body { "body" } else { name }.to_owned(),
            name: name.to_owned(),
            aliases: Vec::new(),
            place,
            style: Style::default(),
            field_styles: Vec::new(),
            shape,
            required: place == Place::Path,
            secret: false,
            default: None,
            description: None,
            lookup: None,
        }
    }
}

pub(crate) const JSON: &str = "application/json";

pub(crate) fn takes_body(method: &Method) -> bool {
    matches!(*method, Method::POST | Method::PUT | Method::PATCH)
}
