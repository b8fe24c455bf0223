//! `cordboard serve can`, `token` and `unpin`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Subcommand;
use cordboard::{Error, Mode, Params};
use cordboard_explorer_server::{Operator, TeamSettings};

use crate::console::say;
use crate::exit::refused;
use crate::input;
use crate::session::Session;

#[derive(Subcommand)]
pub enum OperatorCommand {
    /// Say whether the policy lets someone run an operation, and by which rule
    Can {
        /// An email, a user's id, or token:NAME
        who: String,
        operation: String,
        /// Judge this very call: JSON, @file or -
        #[arg(long, value_name = "JSON")]
        params: Option<String>,
        /// The org's name or id, if there are several
        #[arg(long)]
        org: Option<String>,
    },
    /// Make, list and revoke service tokens
    #[command(subcommand)]
    Token(TokenCommand),
    /// Forget which role, group or division a name in the policy stood for, so that it is looked up again
    Unpin {
        name: String,
        /// The org's name or id, if there are several
        #[arg(long)]
        org: Option<String>,
    },
}

#[derive(Subcommand)]
pub enum TokenCommand {
    /// Make a token, and print it once
    Add {
        name: String,
        /// The `name` of the policy's rules that it is under
        #[arg(long)]
        rule: String,
        /// How long it lasts, such as 12h; at most 366d
        #[arg(long, value_name = "TIME", default_value = "90d")]
        expires_in: String,
        /// The org's name or id, if there are several
        #[arg(long)]
        org: Option<String>,
    },
    /// Print the tokens' names, rules and expiries as JSON
    List,
    /// End a token, on every replica
    Revoke { name: String },
}

impl OperatorCommand {
    pub async fn run(self, settings: &TeamSettings, session: &Session) -> Result<()> {
        let operator = Operator::open(settings)?;
        match self {
            Self::Can { who, operation, params, org } => {
                let params = params.map(|given| input::json("--params", &given, Default::default())).transpose()?;
                let params = params.map(|json| Params::from_json(json.view())).transpose()?;
                let own = || {
                    let lacking = |cause| Error::refused(format!("the org has no service login, and {cause:#}"));
                    session.client(Mode::default()).map_err(lacking)
                };
                let verdict = operator.can(&who, org.as_deref(), &operation, params, own).await?;
                write!(io::stdout(), "{}", verdict.text)?;
                if !verdict.is_allowed {
                    return Err(refused("it is not allowed"));
                }
            }
            Self::Token(TokenCommand::Add { name, rule, expires_in, org }) => {
                writeln!(io::stdout(), "{}", operator.add_token(&name, &rule, org.as_deref(), &expires_in)?)?;
                say("Keep the token now: only its hash is stored.");
            }
            Self::Token(TokenCommand::List) => writeln!(io::stdout(), "{}", operator.tokens()?.view().pretty(0))?,
            Self::Token(TokenCommand::Revoke { name }) => operator.revoke_token(&name)?,
            Self::Unpin { name, org } => operator.unpin(&name, org.as_deref())?,
        }
        Ok(())
    }
}
