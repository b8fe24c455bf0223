// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a social media Twitter historical tweet.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/twitter/historical/tweets",
    output = models::TwitterDataHistoricalTweetResponse,
    areas = ["social-media"],
    effect = read,
    resend_safe = true,
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:twitterDataIngestionRule:add"]
)]
#[derive(Clone)]
pub struct PostSocialmediaTwitterHistoricalTweets {
    #[body]
    pub body: Payload<models::TwitterDataHistoricalTweetRequest>,
}
