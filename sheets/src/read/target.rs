//! The place in a call's params that a column fills.

use cordboard_registry::{Lookup, Param, Property, Shape, ShapeKind};

use crate::row::Step;
use crate::words::stem;

/// How a cell names an object. Where a row does so twice, the first of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Naming {
    /// It is the value itself.
    AsTyped,
    /// It is an id, unless no id could look like it.
    UsuallyId,
    Email,
    /// It is a name, unless it looks like an id or an email.
    UsuallyName,
    Name,
}

#[derive(Clone, Debug)]
pub struct Target {
    /// The parameter's key, and then the way into its value.
    pub path: Vec<Step>,
    pub shape: Shape,
    pub lookup: Option<Lookup>,
    pub naming: Naming,
    pub is_secret: bool,
    pub is_read_only: bool,
}

impl Target {
    pub fn of(param: &Param) -> Self {
        Self {
            path: vec![Step::Key(param.key.clone())],
            shape: param.shape.clone(),
            lookup: param.lookup.clone(),
            naming: Naming::AsTyped,
            is_secret: param.secret,
            is_read_only: false,
        }
    }

    pub fn step(&self, step: Step, shape: &Shape) -> Self {
        // A look-up covers the items of a list and the id of an object.
        let inherits = !matches!(&step, Step::Key(key) if key != "id");
        Self {
            path: self.path.iter().cloned().chain([step]).collect(),
            shape: shape.clone(),
            lookup: self.lookup.clone().filter(|_| inherits),
            ..*self
        }
    }

    pub fn field(&self, property: &Property) -> Self {
        let mut field = self.step(Step::Key(property.name.clone()), &property.shape);
        // The id of another object is how to refer to it, though its own model has it read-only.
        let is_reference = property.name == "id" && self.path.len() > 1;
        field.lookup = field.lookup.or_else(|| property.lookup.clone());
        field.is_read_only |= property.read_only && !is_reference;
        field.is_secret |= property.secret;
        field
    }

    /// A body that is a list of objects gets one item from each row.
    pub fn first_item(&self) -> Self {
        match &self.shape.kind {
            ShapeKind::List(item) if matches!(item.kind, ShapeKind::Object(_) | ShapeKind::Map(_)) => {
                self.step(Step::Item(0), item)
            }
            _ => self.clone(),
        }
    }

    pub fn first_item_of_body(self) -> Self {
        if self.param() == "body" { self.first_item() } else { self }
    }

    /// Where the id goes when a cell names the object that this place refers to.
    pub fn named_by(&self, naming: Naming) -> Option<Self> {
        let lookup = self.lookup.as_ref()?;
        if naming == Naming::Email && !finds_people(lookup) {
            return None;
        }
        let mut target = match &self.shape.kind {
            ShapeKind::Object(_) => self.step(Step::Key("id".into()), &ShapeKind::Text.into()),
            _ => self.clone(),
        };
        target.naming = naming;
        Some(target)
    }

    /// Such as `body.division.id`.
    pub fn place(&self) -> String {
        let spelt = |step: &Step| match step {
            Step::Key(key) => key.clone(),
            Step::Item(index) => index.to_string(),
        };
        self.path.iter().map(spelt).collect::<Vec<_>>().join(".")
    }

    /// The place, with how it is looked up.
    pub fn choice(&self) -> String {
        match self.naming {
            Naming::AsTyped if self.lookup.is_some() && matches!(self.shape.item().kind, ShapeKind::Object(_)) => {
                self.place() + ":id"
            }
            Naming::AsTyped | Naming::UsuallyId => self.place(),
            Naming::Email => self.place() + ":email",
            Naming::Name | Naming::UsuallyName => self.place() + ":name",
        }
    }

    pub fn param(&self) -> &str {
        if let Step::Key(key) = &self.path[0] { key } else { "" }
    }
}

/// Some PATCHes take a field as `{"value": …}` or `{"values": […]}`, which a reply gives bare.
pub fn wrapped(shape: &Shape) -> Option<&'static Property> {
    if let [only] = shape.properties()
        && ["value", "values"].contains(&only.name.as_str())
    {
        Some(only)
    } else {
        None
    }
}

pub fn finds_people(lookup: &Lookup) -> bool {
    noun(lookup) == "user"
}

/// What a look-up finds: `queue` for `/api/v2/routing/queues`.
pub fn noun(lookup: &Lookup) -> &str {
    stem(lookup.route.rsplit('/').find(|segment| *segment != "search").unwrap_or_default())
}
