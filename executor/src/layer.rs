//! The boilerplate that every layer shares.

use tower::Service;

use crate::Error;

/// The rest of a stack, as a layer sees it.
pub(crate) trait Inner<Request, Response>:
    Service<Request, Response = Response, Error = Error, Future: Send> + Clone + Send + Sync + 'static
{
}

impl<S, Request, Response> Inner<Request, Response> for S where
    S: Service<Request, Response = Response, Error = Error, Future: Send> + Clone + Send + Sync + 'static
{
}

/// Declares `FooLayer(state)` and the `Foo<S>` that it makes, whose work is the module's
/// `async fn run(state, inner, request)`. That function awaits `inner`'s readiness itself, by `oneshot`.
macro_rules! layer {
    ($layer:ident($state:ty) makes $service:ident: $request:ty => $response:ty) => {
        layer!($layer($state) makes $service: $request => $request => $response);
    };
    ($layer:ident($state:ty) makes $service:ident: $request:ty => $passed_on:ty => $response:ty) => {
        pub(crate) struct $layer(pub $state);

        impl<S> tower::Layer<S> for $layer {
            type Service = $service<S>;

            fn layer(&self, inner: S) -> $service<S> {
                $service { state: self.0.clone(), inner: std::sync::Arc::new(inner) }
            }
        }

        #[derive(Clone)]
        pub(crate) struct $service<S> {
            state: $state,
            // Shared, or each layer would clone every layer below it on each call.
            inner: std::sync::Arc<S>,
        }

        impl<S: crate::layer::Inner<$passed_on, $response>> tower::Service<$request> for $service<S> {
            type Response = $response;
            type Error = crate::Error;
            type Future = futures_util::future::BoxFuture<'static, Result<$response, crate::Error>>;

            fn poll_ready(&mut self, _: &mut std::task::Context<'_>) -> std::task::Poll<Result<(), crate::Error>> {
                std::task::Poll::Ready(Ok(()))
            }

            fn call(&mut self, request: $request) -> Self::Future {
                Box::pin(run(self.state.clone(), S::clone(&self.inner), request))
            }
        }
    };
}

pub(crate) use layer;
