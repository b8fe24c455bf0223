//! Passes the call through its context's supervisors. It sits inside the look-ups, so they see ids.

use cordboard_registry::Effect;
use futures_util::FutureExt;
use tower::ServiceExt;

use super::{Checked, CheckedCall};
use crate::layer::{Inner, layer};
use crate::supervisor::Marks;
use crate::{Error, Next, Reply, Step};

layer!(SuperviseLayer(()) makes Supervise: Checked => Reply);

async fn run((): (), inner: impl Inner<Checked, Reply>, checked: Checked) -> Result<Reply, Error> {
    if checked.call.context.supervisors.all().is_empty() {
        return inner.oneshot(checked).await;
    }
    // Boxed, so that the many calls without a supervisor do not carry its state.
    Box::pin(supervise(inner, checked)).await
}

async fn supervise(inner: impl Inner<Checked, Reply>, mut checked: Checked) -> Result<Reply, Error> {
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
        client: call.client()?.aside(context),
    };
    let supervisors = context.supervisors.clone();
    let sender = Box::new(move |marks| {
        checked.call.internal.marks = Some(marks);
        inner.oneshot(checked).boxed()
    });
    Next { step: &step, supervisors: supervisors.all(), marks: Marks::default(), sender }.send().await
}
