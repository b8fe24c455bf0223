//! Operations with logic: they have no route, and do their work by calling others.

mod failure;
mod rows;

use std::collections::BTreeMap;
use std::pin::Pin;

use async_trait::async_trait;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::failure::Failure;
pub use self::rows::Rows;
use crate::{Json, Operation, Paged, Params, StartsJob};

/// How the `id` starts that a creation answers with in a plan, where nothing is created. Each has its own ending.
pub const PREVIEW_ID: &str = "not-created-yet";

/// The work of an operation that is declared with `#[operation(handler, …)]`.
#[async_trait]
pub trait Handler: Operation<Output: Serialize> + Sized {
    /// Runs it. The params have been checked, and their names turned into ids.
    async fn run(self, context: &dyn Context) -> Result<Self::Output, Failure>;
}

/// What a [`Handler`] works through. Each call enters at the top of the executor, so it is checked, paced and
/// journaled like any other. Only the executor implements this trait, which may gain methods.
#[async_trait]
pub trait Context: Send + Sync {
    /// Runs an operation by name. In a plan a write is recorded, and answers with the object as it would be.
    async fn call(&self, name: &str, params: Params) -> Result<Json, Failure>;

    /// Every item of a list, across all its pages.
    fn pages(&self, name: &str, params: Params) -> Rows;

    /// Starts a job, waits for it, and gives its results.
    fn wait(&self, name: &str, params: Params) -> Rows;

    /// The params of a call with each `name:` and `email:` turned into an id. Only look-ups are sent.
    async fn resolve(&self, name: &str, params: Params) -> Result<Params, Failure>;

    /// The names of objects of a [`Kind`](crate::Kind) such as `queue`, by id, with as few calls as it can. Ids that
    /// are not found are left out.
    async fn names(&self, kind: &str, ids: &[&str]) -> Result<BTreeMap<String, String>, Failure>;

    /// Hands the caller the file at a link that a reply gave. The caller chooses where files go.
    async fn download(&self, link: &str, file_name: &str) -> Result<Delivery, Failure>;

    /// As [`Self::download`], for a name that only ever stands for this content. A file of that name is left alone.
    async fn download_once(&self, link: &str, file_name: &str) -> Result<Delivery, Failure>;

    /// Says how far the work has come.
    fn progress(&self, done: u64, total: Option<u64>);

    /// Says how the params were understood, such as the period that is searched.
    fn note(&self, note: &str);

    /// Adds a warning. The result still counts as complete.
    fn warn(&self, warning: &str);

    /// Says that part of the work was not done. The result is still given, and is marked as partial.
    fn fall_short(&self, reason: &str);

    /// Says, before the first write, how many `objects` the work concerns, and how many of them it removes though the
    /// caller did not name them. `noun` is plural. It fails if that is more than the caller allows.
    fn check_scope(&self, noun: &str, objects: u64, unnamed_removals: u64) -> Result<(), Failure>;

    /// Whether writes are only being recorded. A plan that is applied later runs the handler no second time.
    fn is_preview(&self) -> bool;

    /// In a plan, text that stands for the outcome of the last write. As the `outcome` of an object in the result, it
    /// becomes `planned`, `done`, `unchanged`, `skipped`, `failed` or `unconfirmed`, with any cause in that object's
    /// `note`. A result that has such text stands even if a write fails, and the other writes are still sent.
    fn last_outcome(&self) -> Option<String>;
}

impl dyn Context + '_ {
    /// Sends a typed request, and decodes its reply.
    pub async fn send<O: Operation>(&self, operation: O) -> Result<O::Output, Failure> {
        let reply = self.call(O::NAME, operation.to_params()?).await?;
        // Operations that are described as answering nothing sometimes answer something.
        let reply = if size_of::<O::Output>() == 0 { Json::null() } else { reply };
        reply.decode().map_err(|_| Failure::failed(format!("the reply of {} does not fit its type", O::NAME)))
    }

    /// Every item of a typed list.
    pub fn list<O: Paged>(&self, operation: O) -> Rows<O::Item> {
        operation.to_params().map_or_else(Rows::failed, |params| self.pages(O::NAME, params)).typed()
    }

    /// The results of a typed job.
    pub fn results<O: StartsJob>(&self, operation: O) -> Rows<O::Item> {
        operation.to_params().map_or_else(Rows::failed, |params| self.wait(O::NAME, params)).typed()
    }
}

/// What became of a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Delivery {
    /// Its name, made safe for any file system.
    pub name: String,
    /// Where it was saved. There is none in a preview, or where the caller is offered the file instead.
    pub path: Option<String>,
    /// How much was saved.
    pub bytes: Option<u64>,
    /// Whether [`Context::download_once`] found it there already.
    pub is_kept: bool,
}

type Running<'a> = Pin<Box<dyn Future<Output = Result<Json, Failure>> + Send + 'a>>;

#[doc(hidden)]
pub type Logic = for<'a> fn(&Params, &'a dyn Context) -> Running<'a>;

#[doc(hidden)]
pub fn start<H: Handler + Send + 'static>(handler: Result<H, Failure>, context: &dyn Context) -> Running<'_> {
    Box::pin(async move {
        let output = handler?.run(context).await?;
        Json::encode(&output).map_err(|cause| Failure::failed(format!("the result is not JSON: {cause}")))
    })
}

/// serde's message is left out, since it may quote the value.
#[doc(hidden)]
pub fn argument<T: DeserializeOwned>(params: &Params, key: &str) -> Result<T, Failure> {
    let decoded = params.get(key).unwrap_or(&Json::null()).decode();
    decoded.map_err(|_| Failure::refused(format!("parameter \"{key}\" does not fit its type")))
}
