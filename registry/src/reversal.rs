//! How to read what a write will change, and how to reverse it, where the routes alone do not say.
//!
//! With nothing declared, a PUT or PATCH is read by the GET at its own path, and what a POST creates is deleted
//! by the DELETE one segment below it.

use serde::{Deserialize, Serialize};

/// How to read the whole object that a write changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ReadBefore {
    /// The GET's route, if it is not the write's own. Its placeholders take the write's parameters.
    pub route: Option<String>,
    /// The parameters without which the reply is not whole, such as `showbrief=false`.
    pub query: Vec<String>,
    /// Where the reply holds fields that the body names otherwise, such as `ownerIds=owners[].id`.
    pub fields: Vec<String>,
}

/// How to reverse a write.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Inverse {
    /// Why it cannot be reversed, though its routes suggest that it can.
    pub none: Option<String>,
    /// The route that reads and deletes what it creates. The last placeholder takes the new id.
    pub delete: Option<String>,
    /// The list whose members it changes.
    pub members: Option<Members>,
}

/// A list of members, such as a queue's agents or an agent's skills, and what one write does to it.
///
/// A call is written `METHOD route`, with any query, and then any JSON body. A `{placeholder}` in it takes a
/// member's field, or else the write's parameter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Members {
    /// What a member is called in a preview, such as `skill`.
    pub noun: String,
    /// The GET route that lists them, with any query.
    pub list: String,
    /// The reply's array of members, where the list has no pages.
    pub items: Option<String>,
    /// A field that must equal the parameter of the same name, where the list also has inherited members.
    pub own: Option<String>,
    /// The fields that tell one member from another.
    pub key: Vec<String>,
    /// A member's other fields, each with any value that a new member starts with: `ringNumber=1`.
    pub values: Vec<String>,
    /// What the write does. It is `remove` whenever the call's effect is `delete`.
    pub change: MemberChange,
    /// Where the write's params give each field, such as `id=body[].id`.
    pub named: Vec<String>,
    /// The call that adds one member. Without one, a removal cannot be reversed.
    pub add: Option<String>,
    /// The calls that set one member's values.
    pub set: Vec<String>,
    /// The call that removes one member.
    pub remove: String,
}

/// What a write does to the members that it names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MemberChange {
    /// Adds them, or sets the values of those that are there.
    #[default]
    Add,
    /// Sets the values of those that are there, and adds none.
    Set,
    /// Removes them.
    Remove,
    /// Makes them the only members.
    Replace,
}
