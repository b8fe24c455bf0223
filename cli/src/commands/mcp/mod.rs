//! `cordboard mcp`.

mod answer;
mod calling;
mod catalog;
mod cut;
mod held;
mod org;
mod outcome;
mod running;
mod schemas;
mod stdin;
mod tools;
mod writes;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use cordboard::registry::MAX_INPUT_BYTES;
use cordboard::{CancellationToken, Error, Registry};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde::de::DeserializeOwned;
use serde_json::Value;

use self::answer::Answer;
use self::held::Held;
use self::org::Org;
use self::writes::Writes;
use crate::exit::refused;
use crate::session::Session;

#[derive(Args)]
pub struct Mcp {
    /// Allow writes and deletes: all of them, or only those of the named operations and areas
    #[arg(long, value_name = "NAME", num_args = 0.., value_delimiter = ',')]
    allow_writes: Option<Vec<String>>,
    /// The most that one result may hold. A larger one is cut, and says how to get the rest
    #[arg(long, value_name = "BYTES", default_value_t = 50_000, value_parser = value_parser!(u32).range(4_000..))]
    max_bytes: u32,
    /// The time allowed for one call, with its retries, pages and polls. Keep it below your client's own limit
    #[arg(long, value_name = "SECONDS", default_value_t = 45, value_parser = value_parser!(u32).range(1..))]
    deadline: u32,
}

struct Server {
    registry: Registry,
    description: cordboard_spec::synced::SyncedDescription,
    org: Org,
    writes: Arc<Writes>,
    held: Held,
    max_bytes: usize,
    deadline: Duration,
    /// Cancelled soon after stdin closes.
    closing: CancellationToken,
}

impl Mcp {
    pub async fn run(self, session: &Session) -> Result<()> {
        let server = Server {
            registry: session.registry.clone(),
            description: session.description.clone(),
            writes: Arc::new(Writes::new(self.allow_writes, session)?),
            org: Org::new(session)?,
            held: Held::default(),
            max_bytes: self.max_bytes as usize,
            deadline: Duration::from_secs(self.deadline.into()),
            closing: CancellationToken::new(),
        };
        let messages = stdin::messages(server.closing.clone());
        let transport = AsyncRwTransport::new_server(messages, tokio::io::stdout());
        match server.serve(transport.with_max_line_length(MAX_INPUT_BYTES)).await {
            Ok(running) => Ok(running.waiting().await.map(drop)?),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            // Its own text quotes the message, which may hold a secret.
            Err(ServerInitializeError::ExpectedInitializeRequest(_)) => {
                Err(refused("an MCP client must begin with an `initialize` request"))
            }
            Err(error) => Err(error.into()),
        }
    }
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
        let given = Value::Object(request.arguments.unwrap_or_default());
        let answer = match &*request.name {
            tools::SEARCH => arguments(given).and_then(|search| self.search(search)),
            tools::DESCRIBE => arguments(given).and_then(|describe| self.describe(describe)),
            tools::CALL => async { self.call(arguments(given)?, &context.ct).await }.await,
            _ => {
                let known = [tools::SEARCH, tools::DESCRIBE, tools::CALL].join(", ");
                return Err(ErrorData::invalid_params(format!("there is no such tool; there are {known}"), None));
            }
        };
        let answer = answer.unwrap_or_else(|error| Answer::failure(&error, self.max_bytes));
        let content = vec![ContentBlock::text(answer.text)];
        Ok(if answer.is_error { CallToolResult::error(content) } else { CallToolResult::success(content) }.into())
    }
}

/// Wrong arguments are a tool error, which the model sees and can put right. Some clients send null for those
/// that are left out.
fn arguments<T: DeserializeOwned>(mut given: Value) -> Result<T, Error> {
    given.as_object_mut().into_iter().for_each(|members| members.retain(|_, value| !value.is_null()));
    serde_path_to_error::deserialize(given).map_err(|error| {
        let place = error.path().iter().next().map(|key| format!(" at `{key}`")).unwrap_or_default();
        Error::refused(format!("the tool's arguments are wrong{place}: {}", error.inner()))
    })
}
