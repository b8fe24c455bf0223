//! An operation as JSON, for `list`, `describe` and the explorer.

use crate::shape::schema::{Keywords, SchemaWriter, object_keywords};
use crate::{Descriptor, Json, Shape};

impl Descriptor {
    /// The JSON Schema of the params.
    pub fn input_schema(&self) -> Json {
        let mut writer = SchemaWriter::new();
        let members = self.params.iter().map(|param| {
            let mut keywords = writer.member(&param.shape, param.description.as_ref(), param.secret);
            keywords.push(("x-in", Json::of(&param.place)));
            keywords.extend(param.default.clone().map(|default| ("default", default)));
            keywords.extend(param.lookup.as_ref().map(|lookup| ("x-lookup", Json::of(lookup))));
            keywords.extend((!param.aliases.is_empty()).then(|| ("x-aliases", Json::of(&param.aliases))));
            (param.key.as_str(), param.required, keywords)
        });
        let mut root = object_keywords(&self.name, members);
        root.push(("additionalProperties", false.into()));
        writer.finish(root)
    }

    /// The JSON Schema of a successful reply, if that has a body.
    pub fn output_schema(&self) -> Option<Json> {
        self.output.as_ref().map(Shape::schema)
    }

    /// The entry that `list --json` prints.
    pub fn listing(&self) -> Json {
        Json::object(self.listing_members())
    }

    /// The object that `describe --json` prints.
    pub fn describe(&self) -> Json {
        let details = [
            ("description", Json::of(&self.description)),
            ("aliases", Json::of(&self.aliases)),
            ("effectWhen", Json::of(&self.effect_when)),
            ("resendSafe", self.resend_safe.into()),
            ("auth", Json::of(&self.auth)),
            ("permissions", Json::of(&self.permissions.names)),
            ("permissionMode", if self.permissions.all { "all" } else { "any" }.into()),
            ("scopes", Json::of(&self.scopes)),
            ("consumes", Json::of(&self.consumes)),
            ("produces", Json::of(&self.produces)),
            ("paging", Json::of(&self.paging)),
            ("job", Json::of(&self.job)),
            ("upload", Json::of(&self.upload)),
            ("readBefore", Json::of(&self.read_before)),
            ("inverse", Json::of(&self.inverse)),
            ("input", self.input_schema()),
            ("output", self.output_schema().into()),
        ];
        Json::object(self.listing_members().into_iter().chain(details))
    }

    fn listing_members(&self) -> Keywords {
        vec![
            ("name", Json::of(&self.name)),
            ("areas", Json::of(&self.areas)),
            ("method", self.method.as_ref().map(http::Method::as_str).into()),
            ("path", self.method.as_ref().map(|_| &self.path).into()),
            ("summary", Json::of(&self.summary)),
            ("lifecycle", Json::of(&self.lifecycle)),
            ("effect", Json::of(&self.effect)),
        ]
    }
}
