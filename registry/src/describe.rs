//! An operation as JSON, for `list`, `describe` and the explorer.

use crate::shape::schema::{Keywords, SchemaWriter, object_keywords};
use crate::{Descriptor, Json, ReadBefore, Registry, Shape, ShapeKind};

impl Registry {
    /// The JSON Schema of an operation's params, with `x-lookup` wherever a name may stand for an id.
    pub fn input_schema(&self, operation: &Descriptor) -> Json {
        let (mut writer, kinds) = (SchemaWriter::new(), self.kinds().within(&operation.path));
        let members = operation.params.iter().map(|param| {
            let mut keywords = writer.member(&param.shape, param.description.as_ref(), param.secret);
            keywords.push(("x-in", Json::of(&param.place)));
            keywords.extend(param.default.clone().map(|default| ("default", default)));
            keywords
                .extend(self.kinds().param_reference(operation, param).map(|reference| ("x-lookup", reference.hint())));
            keywords.extend((!param.aliases.is_empty()).then(|| ("x-aliases", Json::of(&param.aliases))));
            (param.key.as_str(), param.required, keywords)
        });
        let mut root = object_keywords(&operation.name, members);
        root.push(("additionalProperties", false.into()));
        writer.finish(root, &|model, property| {
            let reference = kinds.member_reference(&ShapeKind::Object(model).into(), &property.name);
            reference.filter(|_| !property.read_only).map(|reference| reference.hint())
        })
    }

    /// The object that `describe --json` prints.
    pub fn describe(&self, operation: &Descriptor) -> Json {
        let details = [
            ("description", Json::of(&operation.description)),
            ("kind", self.kinds().of_operation(operation).map(|(kind, _)| kind.name.clone()).into()),
            ("aliases", Json::of(&operation.aliases)),
            ("effectWhen", Json::of(&operation.effect_when)),
            ("resendSafe", operation.resend_safe.into()),
            ("auth", Json::of(&operation.auth)),
            ("permissions", Json::of(&operation.permissions.names)),
            ("permissionMode", if operation.permissions.all { "all" } else { "any" }.into()),
            ("scopes", Json::of(&operation.scopes)),
            ("consumes", Json::of(&operation.consumes)),
            ("produces", Json::of(&operation.produces)),
            ("paging", Json::of(&operation.paging)),
            ("job", Json::of(&operation.job)),
            ("upload", Json::of(&operation.upload)),
            (
                "readBefore",
                Json::of(&Some(self.kinds().read_before(operation)).filter(|read| *read != ReadBefore::default())),
            ),
            ("inverse", Json::of(&operation.inverse)),
            ("input", self.input_schema(operation)),
            ("output", operation.output_schema().into()),
        ];
        Json::object(operation.listing_members().into_iter().chain(details))
    }
}

impl Descriptor {
    /// The JSON Schema of a successful reply, if that has a body.
    pub fn output_schema(&self) -> Option<Json> {
        self.output.as_ref().map(Shape::schema)
    }

    /// The entry that `list --json` prints.
    pub fn listing(&self) -> Json {
        Json::object(self.listing_members())
    }

    fn listing_members(&self) -> Keywords {
        let mut members = vec![
            ("name", Json::of(&self.name)),
            ("areas", Json::of(&self.areas)),
            ("method", self.method.as_ref().map(http::Method::as_str).into()),
            ("path", self.method.as_ref().map(|_| self.wire_path()).into()),
            ("summary", Json::of(&self.summary)),
            ("lifecycle", Json::of(&self.lifecycle)),
            ("effect", Json::of(&self.effect)),
        ];
        members.extend(self.service().map(|service| ("service", service.into())));
        members
    }
}
