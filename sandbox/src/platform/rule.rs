//! The ways in which a collection can differ from plain CRUD.

use serde_json::Value;

use crate::call::Call;
use crate::error::{Answer, ErrorCode};
use crate::store::Address;

type Text = &'static str;
type Texts = &'static [&'static str];

/// A path is one of [`ValueExt::select`](crate::value::ValueExt::select). A field is a key of the object itself.
#[derive(Clone, Copy)]
pub enum Rule {
    /// This field of a new object is its id.
    IdFrom(Text),
    /// How a write with an outdated version is refused. The first such rule that matches counts.
    StaleVersion(ErrorCode),
    /// No two objects have the same values in these fields, whatever their case. Deleted objects do not count.
    Unique(Texts, ErrorCode),
    /// Any write silently ignores these fields.
    Ignored(Texts),
    /// A create silently ignores these fields.
    IgnoredOnCreate(Texts),
    /// An update silently ignores these fields.
    Fixed(Texts),
    /// An update that changes one of these fields is refused. One that leaves it out keeps it.
    RefusesChange(Texts, ErrorCode),
    /// An update silently ignores all fields but these.
    ChangesOnly(Texts),
    /// A PUT that leaves these fields out keeps them.
    KeptIfOmitted(Texts),
    /// The arrays at this path are sets, and come back sorted.
    Unordered(Text),
    /// The references at this path must name objects of this collection. They are shown with the current name.
    Refers(Text, Text),
    /// As [`Self::Refers`], and the object referred to cannot be deleted.
    Uses(Text, Text, ErrorCode),
    /// A create is refused if the field has this value.
    NoCreateIf(Text, Text, ErrorCode),
    /// An update or a delete is refused while the field has this value.
    ReadOnlyIf(Text, Text, ErrorCode),
    /// A delete is refused while the field has one of these values.
    NoDeleteIf(Text, Texts, ErrorCode),
    /// A deleted object stays, with `state: "deleted"`. A get still serves it.
    SoftDelete,
    /// A deleted object stays, with `deleted: true`, and answers 410 unless the query has `deleted=true`.
    Gone(ErrorCode),
    /// A delete only sets this field to true.
    DeleteSets(Text),
    /// JSON whose members a reply has wherever the object lacks them.
    Defaults(Text),
    /// This query parameter filters a list by the values at this path.
    Filter(Text, Text),
    /// A list has only the objects in which this field is false, unless the parameter of that name is true.
    Split(Text),
    /// A list has only the objects that lack the second field, unless the first, a parameter, is true.
    SplitByPresence(Text, Text),
    /// A list ends after this many objects, unless it is filtered by name.
    ListsAtMost(usize),
    /// A list leaves these fields out.
    NotListed(Texts),
    /// A list has these fields only if this query parameter has this value.
    ListedWith(Texts, Text, Text),
    /// A get or a list has these fields only if this query parameter has this value.
    ReadWith(Texts, Text, Text),
    /// Whether a list shows this object.
    ListedIf(fn(&Call<'_>, &str, &Value) -> bool),
    /// Checks and completes the new object, given the old one or null.
    BeforeSave(fn(&mut Call<'_>, &Value, &mut Value) -> Answer<()>),
    /// Changes other objects, given the old object or null, and the new one.
    AfterSave(fn(&mut Call<'_>, &Address, &Value, &Value)),
    /// May refuse a delete.
    BeforeDelete(fn(&Call<'_>, &Address, &Value) -> Answer<()>),
    /// Changes other objects once this one is deleted.
    AfterDelete(fn(&mut Call<'_>, &Address, &Value)),
    /// Adds to a reply what is worked out from the rest of the org.
    Show(fn(&Call<'_>, &Address, &mut Value)),
}
