//! The place in a call's params that a column fills.

use cordboard_registry::{Descriptor, FieldPath, Kinds, Param, Property, Reference, Shape, ShapeKind, Step};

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
    pub path: FieldPath,
    pub shape: Shape,
    /// What the ids here, or in the list or map here, stand for.
    pub reference: Option<Reference>,
    pub naming: Naming,
    /// The parameter and value that the header implies, as `Group Name` does for `subjectType`.
    pub implies: Option<(&'static str, &'static str)>,
    pub is_secret: bool,
    pub is_read_only: bool,
    pub kinds: Kinds,
}

impl Target {
    pub fn of(kinds: &Kinds, operation: &Descriptor, param: &Param) -> Self {
        Self {
            path: FieldPath::default().join(&*param.key),
            shape: param.shape.clone(),
            reference: kinds.param_reference(operation, param),
            naming: Naming::AsTyped,
            implies: None,
            is_secret: param.secret,
            is_read_only: false,
            kinds: kinds.within(&operation.path),
        }
    }

    pub fn step(&self, step: Step, shape: &Shape) -> Self {
        let inherits = step.key().is_none_or(|key| Reference::covers_member(&self.shape, key));
        let reference = self.reference.clone().filter(|_| inherits);
        Self { path: self.path.join(step), shape: shape.clone(), reference, kinds: self.kinds.clone(), ..*self }
    }

    pub fn field(&self, property: &Property) -> Self {
        let mut field = self.step(Step::from(&*property.name), &property.shape);
        // The id of another object is how to refer to it, though its own model has it read-only.
        let is_others_id = property.name == "id" && self.depth() > 1;
        field.reference = field.reference.or_else(|| self.kinds.member_reference(&self.shape, &property.name));
        field.is_read_only |= property.read_only && !is_others_id;
        field.is_secret |= property.secret;
        field
    }

    pub fn depth(&self) -> usize {
        self.path.steps().len()
    }

    /// Whether a cell here can name an object. In a map of references, only the cell of one key can.
    pub fn is_reference(&self) -> bool {
        self.reference.is_some() && !matches!(self.shape.item().kind, ShapeKind::Map(_))
    }

    pub fn takes_email(&self) -> bool {
        self.reference.as_ref().is_some_and(Reference::takes_email)
    }

    /// A body that is a list of objects gets one item from each row.
    pub fn first_item(&self) -> Self {
        match &self.shape.kind {
            ShapeKind::List(item) if matches!(item.kind, ShapeKind::Object(_) | ShapeKind::Map(_)) => {
                self.step(Step::Index(0), item)
            }
            _ => self.clone(),
        }
    }

    pub fn first_item_of_body(self) -> Self {
        if self.param() == "body" { self.first_item() } else { self }
    }

    /// Where the id goes when a cell names the object that this place refers to.
    pub fn named_by(&self, naming: Naming) -> Option<Self> {
        if !self.is_reference() || (naming == Naming::Email && !self.takes_email()) {
            return None;
        }
        let mut target = match &self.shape.kind {
            ShapeKind::Object(_) if self.shape.wrapped().is_none() => self.step("id".into(), &ShapeKind::Text.into()),
            _ => self.clone(),
        };
        target.naming = naming;
        Some(target)
    }

    /// Such as `body.division.id`.
    pub fn place(&self) -> String {
        self.path.to_string()
    }

    /// The place, with how it is looked up.
    pub fn choice(&self) -> String {
        match self.naming {
            Naming::AsTyped if self.is_reference() && matches!(self.shape.item().kind, ShapeKind::Object(_)) => {
                self.place() + ":id"
            }
            Naming::AsTyped | Naming::UsuallyId => self.place(),
            Naming::Email => self.place() + ":email",
            Naming::Name | Naming::UsuallyName => self.place() + ":name",
        }
    }

    pub fn param(&self) -> &str {
        param_of(&self.path)
    }
}

/// The key of the parameter that a path lies in.
pub fn param_of(path: &FieldPath) -> &str {
    path.steps().first().and_then(Step::key).unwrap_or_default()
}
