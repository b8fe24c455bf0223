//! The floor: the same jobs by a bare reqwest loop, with no checks, retries or pacing.

use std::io::{BufWriter, Write};

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Page<'a> {
    #[serde(borrow)]
    conversations: Vec<&'a RawValue>,
    total_hits: u64,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let [_, origin, job, count] =
        <[String; 4]>::try_from(Vec::from_iter(std::env::args())).ok().context("ORIGIN JOB COUNT")?;
    #[allow(deprecated, reason = "the same provider as Cordboard's")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let client = match std::env::var("EXTRA_CA_FILE") {
        Ok(path) => {
            reqwest::Client::builder().tls_certs_merge([reqwest::Certificate::from_pem(&std::fs::read(path)?)?])
        }
        // No roots, since loading the system's is no part of a plain call.
        Err(_) => reqwest::Client::builder().tls_certs_only([]),
    };
    let client = client.build()?;
    let send = async |request: reqwest::RequestBuilder| {
        request.bearer_auth("t").send().await?.error_for_status()?.bytes().await
    };
    let mut out = BufWriter::with_capacity(64 << 10, std::io::stdout().lock());
    if job == "users" {
        let get = |number: u64| send(client.get(format!("{origin}/api/v2/users/u{number}")));
        let mut users = stream::iter(0..count.parse()?).map(get).buffered(16);
        while let Some(user) = users.try_next().await? {
            out.write_all(&user)?;
            out.write_all(b"\n")?;
        }
        return Ok(out.flush()?);
    }
    for number in 1_u64.. {
        let body = format!(r#"{{"interval":"{count}","paging":{{"pageSize":100,"pageNumber":{number}}}}}"#);
        let bytes =
            send(client.post(format!("{origin}/api/v2/analytics/conversations/details/query")).body(body)).await?;
        let page: Page<'_> = serde_json::from_slice(&bytes)?;
        page.conversations.iter().try_for_each(|row| writeln!(out, "{row}"))?;
        if number * 100 >= page.total_hits {
            break;
        }
    }
    Ok(out.flush()?)
}
