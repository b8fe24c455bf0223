//! What one line asks for.

use cordboard::{Call, Client, Error, Json, JsonRef, Params, Reply};

const KEYS: [&str; 6] = ["id", "operation", "params", "all", "wait", "dryRun"];

pub struct Line {
    pub call: Call,
    extent: Extent,
}

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Once,
    AllPages,
    WholeJob,
}

pub enum Answer {
    Reply(Reply),
    /// With why they are not all, if they are not.
    Items(Vec<Json>, Option<Error>),
}

impl Line {
    /// The id is taken first, so that even a bad line's answer carries it.
    pub fn read(number: u64, line: &str, id: &mut Option<Json>) -> Result<Self, Error> {
        let bad = |problem: String| Error::refused(format!("line {number} {problem}"));
        let json = JsonRef::parse(line).map_err(|cause| {
            let cause = cause.to_string().replace("line 1 ", "");
            bad(format!("is not valid JSON: {cause}; give one whole object a line"))
        })?;
        let members =
            json.members().ok_or_else(|| bad(format!("is {}; give an object with \"operation\"", json.kind())))?;
        let member = |name: &str| members.iter().find(|(key, _)| key == name).map(|(_, value)| *value);
        *id = member("id").map(JsonRef::to_owned);
        for (index, (key, _)) in members.iter().enumerate() {
            if !KEYS.contains(&&**key) {
                return Err(bad(format!(
                    "has the key `{key}`; only {} are allowed, with the body in params",
                    KEYS.join(", ")
                )));
            }
            if members[..index].iter().any(|(earlier, _)| earlier == key) {
                return Err(bad(format!("has `{key}` twice; keep one")));
            }
        }
        // Anything else is refused, so that `"dryRun": "yes"` never sends a write.
        let flag = |key: &str| match member(key).map(JsonRef::text) {
            None | Some("null" | "false") => Ok(false),
            Some("true") => Ok(true),
            Some(_) => Err(bad(format!("must have true or false for `{key}`"))),
        };
        let name =
            member("operation").and_then(JsonRef::as_str).ok_or_else(|| bad("needs \"operation\", as text".into()))?;
        let mut call = Call::new(name, member("params").map(Params::from_json).transpose()?.unwrap_or_default());
        call.context.mode.dry_run = flag("dryRun")?;
        let extent = match (flag("wait")?, flag("all")?) {
            (true, _) => Extent::WholeJob,
            (_, true) => Extent::AllPages,
            _ => Extent::Once,
        };
        Ok(Self { call, extent })
    }

    pub fn check(&self, client: &Client) -> Result<(), Error> {
        if self.extent == Extent::Once {
            return Ok(());
        }
        let operation = client.registry().get(&self.call.name)?;
        let name = &operation.name;
        match (self.extent, operation.job.is_some(), operation.paging.is_some()) {
            (Extent::WholeJob, false, _) => {
                Err(Error::refused(format!("{name} starts no job to wait for; leave out `wait`")))
            }
            (Extent::AllPages, true, false) => {
                Err(Error::refused(format!("{name} cannot be paged; use `wait` for its results")))
            }
            (Extent::AllPages, _, false) => Err(Error::refused(format!("{name} cannot be paged; leave out `all`"))),
            _ => Ok(()),
        }
    }

    pub async fn send(self, client: &Client) -> Result<Answer, Error> {
        if self.extent == Extent::Once || self.call.context.mode.dry_run || client.context().mode.dry_run {
            return client.execute(self.call).await.map(Answer::Reply);
        }
        // Boxed, so that the many lines which make one call do not carry its state.
        Box::pin(self.gather(client)).await
    }

    async fn gather(self, client: &Client) -> Result<Answer, Error> {
        let mut items = match self.extent {
            Extent::WholeJob => client.run_job(self.call).await?.results_then_shortfall(),
            _ => client.walk(self.call),
        };
        let mut gathered = Vec::new();
        loop {
            match items.try_next().await {
                Ok(Some(item)) => gathered.push(item),
                Err(error) if gathered.is_empty() => return Err(error),
                ended => return Ok(Answer::Items(gathered, ended.err())),
            }
        }
    }
}
