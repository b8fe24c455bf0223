//! Operations as static data: declare one once, and every reader of the [`Registry`] can run it.
//!
//! ```
//! use cordboard_registry::{Field, Params, Registry, model, operation};
//!
//! #[model]
//! pub struct Kiosk {
//!     #[field(read_only)]
//!     pub id: Field<String>,
//!     pub name: Field<String>,
//! }
//!
//! /// Get a kiosk.
//! #[operation(method = GET, path = "/api/v2/kiosks/{kioskId}", output = Kiosk)]
//! pub struct GetKiosk {
//!     #[path]
//!     pub kiosk_id: String,
//! }
//!
//! let descriptor = Registry::linked()?.get("getKiosk")?;
//! let checked = descriptor.check(Params::new().with("kioskId", "a/b"))?;
//! assert_eq!(descriptor.bind(&checked.params)?.uri(), "/api/v2/kiosks/a%2Fb");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate does no I/O. `docs/operations.md` lists every key that the macros take.

#![warn(missing_docs)]

mod area;
mod bind;
mod catalog;
mod check;
mod compare;
mod conform;
mod debug;
mod declaration;
mod describe;
mod description;
mod descriptor;
mod enums;
mod field_path;
mod from_text;
mod grant;
mod json;
mod kinds;
#[doc(hidden)]
pub mod least_privilege;
mod logic;
mod metadata;
mod model;
mod operation;
mod params;
mod redact;
mod refusal;
mod registry;
mod remedy;
mod reversal;
mod route;
mod search;
mod secret_names;
mod secret_text;
mod service;
mod shape;
mod style;

pub use async_trait::async_trait;
pub use cordboard_macros::{model, operation};

pub use crate::area::Area;
pub use crate::catalog::{DuplicateName, Route};
pub use crate::check::Checked;
pub use crate::compare::{Comparison, Difference};
pub use crate::conform::{SchemaViolation, ViolationKind};
pub use crate::description::{Description, ServiceDescription};
pub use crate::descriptor::{Descriptor, EffectWhen, Param, Permissions};
pub use crate::enums::{Auth, Effect, Lifecycle, Place};
pub use crate::field_path::{FieldPath, Step};
pub use crate::grant::grant_gives;
pub use crate::json::{Json, JsonError, JsonKind, JsonRef, MAX_INPUT_BYTES, MAX_INPUT_DEPTH, SplitObject};
pub use crate::kinds::{
    Created, Fact, Kind, Kinds, Listing, Membership, ObjectView, Reference, Reversal, Role, Search, Target,
    WriteProfile, WriteRule, holds_ids_of, is_guid, is_id_field,
};
pub use crate::logic::{Context, Delivery, Failure, Handler, PREVIEW_ID, Rows};
pub use crate::metadata::{Job, Lookup, Paging, PagingStyle, Upload};
pub use crate::model::{Decimal, Field, Map, Open, Timestamp, UnknownFields, Words};
pub use crate::operation::{Operation, Paged, Payload, StartsJob, Tap};
pub use crate::params::Params;
pub use crate::refusal::Refusal;
pub use crate::registry::Registry;
pub use crate::remedy::Remedy;
pub use crate::reversal::{Inverse, MemberChange, Members, ReadBefore};
pub use crate::route::{placeholders, route_pattern, service_route, split_service};
pub use crate::secret_names::{is_credential_name, is_secret_extra, is_secret_name};
pub use crate::secret_text::{REDACTED, count_redacted, redact_text};
pub use crate::service::{Scheme, Service, is_service_name};
pub use crate::shape::{Object, Property, Shape, ShapeKind, Shaped};
pub use crate::style::{Style, percent_encode};

/// What the macros' output refers to. It is no part of the public API.
#[doc(hidden)]
pub mod __private {
    pub use std::borrow::Cow;
    pub use std::result::Result;

    pub use inventory;
    pub use linkme;
    pub use schemars::{JsonSchema, Schema, SchemaGenerator};
    pub use serde::de::{Deserialize, Deserializer, MapAccess};
    pub use serde::ser::{Serialize, SerializeMap, Serializer};

    pub use crate::area::AREAS;
    pub use crate::debug::debug_operation;
    pub use crate::declaration::Declaration;
    pub use crate::kinds::KindDeclarations;
    pub use crate::logic::{argument, start};
    pub use crate::model::glue::{Model, Writer, debug_model, deserialize, serialize};
    pub use crate::operation::ParamsWriter;
    pub use crate::search::SearchWords;
    pub use crate::service::ServiceDeclaration;
    pub use crate::shape::Slot;
    pub use crate::shape::packed::{DerivedShape, ShapeOf, object_shape};
    pub use crate::shape::schema::schemars_schema;
    pub use crate::{Operation, Shape, Shaped};
}
