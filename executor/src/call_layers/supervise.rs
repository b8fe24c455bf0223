//! Passes the call through its context's supervisors. It sits inside the look-ups, so they see ids.

use cordboard_registry::{Effect, Json, Params, Registry};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tower::ServiceExt;

use super::{Checked, CheckedCall};
use crate::caller::Caller;
use crate::client::WeakClient;
use crate::layer::{Inner, layer};
use crate::send_hook::SendHooks;
use crate::supervisor::{Next, Step};
use crate::{Call, Client, Error, Items, Observer, Progress, Reply};

layer!(SuperviseLayer(WeakClient) makes Supervise: Checked => Reply);

async fn run(client: WeakClient, inner: impl Inner<Checked, Reply>, checked: Checked) -> Result<Reply, Error> {
    if checked.call.context.supervisors.all().is_empty() {
        return inner.oneshot(checked).await;
    }
    // Boxed, so that the many calls without a supervisor do not carry its state.
    Box::pin(supervise(client, inner, checked)).await
}

async fn supervise(
    client: WeakClient,
    inner: impl Inner<Checked, Reply>,
    mut checked: Checked,
) -> Result<Reply, Error> {
    let effect = checked.effect();
    let CheckedCall { call, descriptor } = &*checked;
    let context = &call.context;
    let step = Step {
        descriptor: descriptor.clone(),
        params: call.params.clone(),
        effect,
        is_preview: context.mode.dry_run || (context.mode.plan && effect != Effect::Read),
        task: context.task.clone(),
        run: context.run.clone(),
        caller: Box::new(client.upgrade(context)?.for_nested_reads(context)),
    };
    let supervisors = context.supervisors.clone();
    let sender = Box::new(move |hooks| {
        checked.call.internal.hooks = Some(hooks);
        inner.oneshot(checked).boxed()
    });
    Next { step: &step, supervisors: supervisors.all(), hooks: SendHooks::default(), sender }.send().await
}

impl Caller for Client {
    fn registry(&self) -> &Registry {
        Client::registry(self)
    }

    fn api_url(&self) -> &str {
        Client::api_url(self)
    }

    fn service_url(&self, service: &str) -> Result<String, Error> {
        Client::service_url(self, service)
    }

    fn report(&self, progress: Progress) {
        self.context.report(progress);
    }

    fn check_token(&self) -> BoxFuture<'_, Result<Json, Error>> {
        Client::check_token(self).boxed()
    }

    fn send(&self, name: &str, params: Params) -> BoxFuture<'_, Result<Reply, Error>> {
        self.execute(Call::new(name, params)).boxed()
    }

    fn pages(&self, name: &str, params: Params, observer: Option<Observer>) -> Items {
        let mut call = Call::new(name, params);
        call.context.progress = observer;
        self.walk(call)
    }
}
