//! Finds the people who have a number, and the conversations that it took part in.

use cordboard_executor::{Call, Error};
use cordboard_registry::{FieldPath, Json, JsonRef, Params};
use serde_json::json;

use super::found::Finder;
use crate::name_cache::Named;

const PEOPLE: &str = "postUsersSearch";
const CONVERSATIONS: &str = "findConversations";
/// Fewer digits are an extension, or a number that is still being typed.
const FEWEST_DIGITS_OF_A_CALLER: usize = 7;
/// The end of a number is the same with and without its country's code and trunk prefix.
const DIGITS_COMPARED: usize = 8;
const MOST_CONVERSATIONS: usize = 8;

fn text(object: JsonRef<'_>, key: &str) -> Option<String> {
    object.at(key)?.as_str().map(String::from)
}

impl Finder<'_> {
    pub async fn by_phone(&mut self, typed: &str, digits: &str) {
        let is_whole = typed.chars().filter(|letter| letter.is_numeric()).count() >= FEWEST_DIGITS_OF_A_CALLER;
        let conversations = async { if is_whole { self.conversations(typed).await } else { Ok(Vec::new()) } };
        let (people, conversations) = tokio::join!(self.people(digits), conversations);
        self.take("people", people);
        self.take("conversations", conversations);
        // A queue or a table may have a number for a name.
        if self.objects.is_empty() && !is_whole {
            self.by_name(typed).await;
        }
    }

    fn take(&mut self, what: &str, found: Result<Vec<Json>, Error>) {
        match found {
            Ok(found) => self.objects.extend(found),
            Err(error) => self.note(what, &error),
        }
    }

    async fn run(&self, operation: &str, params: Params, items: &str) -> Result<Vec<Json>, Error> {
        if self.server.offered(operation).is_err() {
            return Ok(Vec::new());
        }
        let reply = self.org.client.execute(Call::new(operation, params)).await?.json()?;
        Ok(FieldPath::parse(items).find(reply.view()).into_iter().map(JsonRef::to_owned).collect())
    }

    async fn people(&self, digits: &str) -> Result<Vec<Json>, Error> {
        let end = &digits[digits.len().saturating_sub(DIGITS_COMPARED)..];
        if end.is_empty() {
            return Ok(Vec::new());
        }
        let query = json!({"query": [{"type": "CONTAINS", "fields": ["addresses"], "value": end}]});
        let has_number = |address: JsonRef<'_>| {
            let number = text(address, "address").filter(|_| end.len() >= FEWEST_DIGITS_OF_A_CALLER);
            number.is_some_and(|own| own.ends_with(end)) || text(address, "extension").is_some_and(|own| own == digits)
        };
        let people = self.run(PEOPLE, Params::new().with("body", query), "results[]").await?;
        let found = people.iter().map(Json::view).filter_map(|person| {
            FieldPath::parse("addresses[]").find(person).into_iter().find(|address| has_number(*address))?;
            let named = Named { id: text(person, "id")?, name: text(person, "name")?, detail: text(person, "email") };
            Some(Self::entry("user", named))
        });
        Ok(found.collect())
    }

    async fn conversations(&self, typed: &str) -> Result<Vec<Json>, Error> {
        let params = Params::new().with("phone", typed).with("limit", MOST_CONVERSATIONS);
        let rows = self.run(CONVERSATIONS, params, "[]").await?;
        let found = rows.iter().map(Json::view).filter_map(|row| {
            let ends = ["from", "to"].map(|key| text(row, key).unwrap_or_default());
            let parties = Vec::from_iter(["queueNames", "agentNames"].into_iter().filter_map(|key| text(row, key)));
            let named =
                Named { id: text(row, "conversationId")?, name: ends.join(" to "), detail: Some(parties.join(" · ")) };
            Self::entry("conversation", named).with_member(&["time"], text(row, "start").into())
        });
        Ok(found.collect())
    }
}
