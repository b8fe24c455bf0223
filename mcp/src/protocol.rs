//! The server's side of the protocol, and its stdio transport.

use cordboard_executor::{Error, ErrorKind};
use futures_util::future::BoxFuture;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::applying::wind_down;
use crate::server::Server;
use crate::{Settings, coercion, oversized, stdin, stdout, tools};

/// Serves one client on stdin and stdout, until it closes either, or the server is told to stop.
pub fn serve(settings: Settings) -> BoxFuture<'static, Result<(), Error>> {
    Box::pin(async move {
        let server = Server::new(settings);
        let (stopping, writing) = (server.stopping.clone(), server.writing.clone());
        let messages = stdin::messages(stopping.clone(), server.closing.clone(), writing.clone());
        let (plans, warn) = (server.plans.clone(), server.warn);
        let transport = AsyncRwTransport::new_server(messages, stdout::answers(stopping.clone(), warn));
        match server.serve(transport.with_max_line_length(stdin::LONGEST_LINE)).await {
            Ok(running) => {
                let ended = running.waiting().await;
                wind_down(&plans, &stopping, warn).await;
                if stopping.is_cancelled() {
                    writing.close();
                    writing.wait().await;
                }
                ended.map(drop).map_err(broken)
            }
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            // Its own text quotes the message, which may hold a secret.
            Err(ServerInitializeError::ExpectedInitializeRequest(_)) => {
                Err(Error::refused("an MCP client must begin with an `initialize` request"))
            }
            Err(error) => Err(broken(error)),
        }
    })
}

fn broken(cause: impl std::error::Error + Send + Sync + 'static) -> Error {
    Error::new(ErrorKind::Network, cause.to_string()).with_source(cause)
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("cordboard", env!("CARGO_PKG_VERSION")))
            .with_instructions(self.instructions())
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(self.tools()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let given = request.arguments.unwrap_or_default();
        let given = match self.tools().iter().find(|tool| tool.name == request.name) {
            Some(tool) => coercion::tool_arguments(&tool.input_schema, given),
            None => given.into(),
        };
        let calls_the_org = [tools::CALL, tools::PLAN_CHANGE, tools::PLAN_UNDO].contains(&&*request.name);
        let turn = if calls_the_org { Some(self.turn(&context.ct).await) } else { None };
        let answer = match &*request.name {
            _ if let Some(Err(error)) = &turn => Err(error.clone()),
            oversized::TOO_LARGE => Err(Error::refused(oversized::explanation())),
            tools::SEARCH => arguments(given).and_then(|search| self.search(search)),
            tools::DESCRIBE => arguments(given).and_then(|describe| self.describe(describe)),
            tools::CALL => async { self.call(arguments(given)?, &context.ct).await }.await,
            tools::PLAN_CHANGE => async { self.plan_change(arguments(given)?, &context.ct).await }.await,
            tools::APPLY_PLAN => async { self.apply_plan(arguments(given)?, &context.ct).await }.await,
            tools::PLAN_UNDO => async { self.plan_undo(arguments(given)?, &context.ct).await }.await,
            _ => {
                let known = tools::ALL.join(", ");
                return Err(ErrorData::invalid_params(format!("there is no such tool; there are {known}"), None));
            }
        };
        let answer = answer.unwrap_or_else(|error| self.format.failure(&error));
        let content = vec![ContentBlock::text(answer.text)];
        Ok(if answer.is_error { CallToolResult::error(content) } else { CallToolResult::success(content) }.into())
    }
}

/// Wrong arguments are a tool error, which the model sees and can put right.
fn arguments<T: DeserializeOwned>(given: Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(given).map_err(|error| {
        let place = error.path().iter().next().map(|key| format!(" at `{key}`")).unwrap_or_default();
        Error::refused(format!("the tool's arguments are wrong{place}: {}", error.inner()))
    })
}
