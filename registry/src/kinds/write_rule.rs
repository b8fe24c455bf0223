//! How a kind's objects must be written.

use serde::Serialize;

type Text = &'static str;
type Texts = &'static [&'static str];

/// A rule for planned writes. A call that is sent as given, as `call` and `batch` send it, is not changed by one.
///
/// A field is a [`FieldPath`](crate::FieldPath) in the body, and a value is JSON. A call is `METHOD route`, with any
/// query and then any JSON body: `{id}` takes the object's id, `{value}` the field's value or its id, and any other
/// placeholder that field of the body, or that parameter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum WriteRule {
    /// Left out of every write.
    NeverSend(Texts),
    /// Left out of an update that does not change them.
    OnlyIfChanged(Texts),
    /// A change of it goes in an update of its own, with only the version beside it.
    Alone(Text),
    /// Sent only when the field `other` has one of these values.
    OnlyWhen { field: Text, other: Text, values: Texts },
    /// Of the object in `field`, only these members are sent.
    SendOnly { field: Text, members: Texts },
    /// Every update must have them, whatever the description says.
    Required(Texts),
    /// They must go back as they were read, or the platform makes new parts.
    Keep(Texts),
    /// The body's `field` is at `read` in a reply.
    WrittenAs { field: Text, read: Text },
    /// A reply has only the `link` to this text, which `call` reads. An update must have the text.
    LinkedText { field: Text, link: Text, call: Text },
    /// The value that empties the field, where leaving it out does not.
    ClearedBy { field: Text, value: Text },
    /// The update does not take the field; this call sets it.
    SetBy { field: Text, call: Text },

    /// They cannot change after creation.
    Fixed(Texts),
    /// Nothing else can change after creation.
    OnlyChanges(Texts),
    /// It cannot change while the field `other` has a value.
    FixedWhileSet { field: Text, other: Text },
    /// It can gain items or members, and never lose one.
    AppendOnly(Text),
    /// The list may gain this many items an update.
    GrowsBy { field: Text, most: usize },
    /// One update must empty `field` before the next removes `parent`.
    EmptyFirst { field: Text, parent: Text },

    /// Replies hide or redact them, so what was read is never written back.
    Secret(Texts),
    /// Only the reply to the creation has it.
    ShownOnce(Text),

    /// A creation drops or refuses them, so an update must follow it.
    AfterCreate(Texts),
    /// A creation drops them, and only the PUT at this route sets them.
    AfterCreateAt { route: Text, fields: Texts },
    /// A new object starts with this value.
    CreateWith { field: Text, value: Text },
    /// A new object's `field` is copied from `source` in the reply of `call`.
    CopiedFrom { field: Text, call: Text, source: Text },
    /// A write has taken effect once the field has one of these words.
    Await { field: Text, values: Texts },
    /// The reply to an update comes before the change.
    Asynchronous,
    /// The call that makes a draft live.
    PublishedBy(Text),

    /// An update must give the field this value before a delete.
    BeforeDelete { field: Text, value: Text },
    /// The query that a delete needs.
    DeleteWith(Text),
    /// The query that deletes an object which is in use. It is sent only on request.
    ForceDeleteWith(Text),
    /// It cannot be deleted while an object of these kinds refers to it.
    InUseBy(Texts),
    /// A delete takes its objects of these kinds too.
    DeletesToo(Texts),
    /// It cannot be deleted, so one that exists is adopted by name.
    NeverDelete,
    /// A delete puts it back to its defaults.
    DeleteResets,
    /// The call that brings a deleted object back, with its id.
    RestoredBy(Text),

    /// The answer to a stale version.
    StaleVersion { statuses: &'static [u16], code: Text },
    /// It has no version, so the last write wins.
    NoVersion,
    /// The answer to a key that is taken, which shows that keys are unique. `*` in the code stands for any text.
    KeyTaken { status: u16, code: Text },
}
