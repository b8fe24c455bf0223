//! A set of tables that one pair of a job and a query fills.

use cordboard_executor::{Call, Client, Error, Items};
use cordboard_registry::{Json, JsonRef, Params};
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::day::{end_of, start_of, time_text};
use crate::day_files::DayFiles;
use crate::tables::Table;

/// The most that a query is known to give. The description states no limit.
const PAGE_SIZE: u64 = 100;

pub struct Source {
    pub tables: &'static [Table],
    pub query: &'static str,
    pub job: &'static str,
    pub availability: &'static str,
    /// Whether a query's count is of the rows of the first table, and so can check a job's.
    pub can_count: bool,
    pub write: fn(&Json, &mut DayFiles) -> Result<(), Error>,
}

fn params(first: Date, last: Date, page_size: Option<u64>) -> Params {
    // A query takes in every day that its interval touches, so this one stops short of midnight.
    let end = end_of(last) - SignedDuration::from_millis(page_size.is_some().into());
    let interval = format!("{}/{}", time_text(start_of(first)), time_text(end));
    let mut body = json!({"interval": interval, "order": "asc"});
    if let Some(size) = page_size {
        body["paging"] = json!({"pageSize": size, "pageNumber": 1});
    }
    Params::new().with("body", body)
}

impl Source {
    pub fn name(&self) -> &'static str {
        self.tables[0].name
    }

    /// The moment that jobs have reached.
    pub async fn reached(&self, client: &Client) -> Result<Option<Timestamp>, Error> {
        let reply = client.execute(Call::new(self.availability, Params::new())).await?;
        Ok(reply.as_json().and_then(|json| json.at("dataAvailabilityDate")?.as_str()?.parse().ok()))
    }

    pub async fn by_job(&self, client: &Client, first: Date, last: Date) -> Result<Items, Error> {
        Ok(client.run_job(Call::new(self.job, params(first, last, None))).await?.results_then_shortfall())
    }

    pub fn by_query(&self, client: &Client, day: Date) -> Items {
        client.walk(Call::new(self.query, params(day, day, Some(PAGE_SIZE))))
    }

    pub async fn count(&self, client: &Client, day: Date) -> Result<u64, Error> {
        let reply = client.execute(Call::new(self.query, params(day, day, Some(1)))).await?;
        Ok(reply.as_json().and_then(|json| json.at("totalHits")).and_then(JsonRef::as_u64).unwrap_or_default())
    }
}
