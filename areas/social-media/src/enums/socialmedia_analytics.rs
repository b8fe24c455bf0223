// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ContentModerationFlag {
    NotSafeForWork = "NotSafeForWork",
    SafeForWork = "SafeForWork",
    Unknown = "Unknown",
}

#[model]
pub enum SocialMediaAsyncAggregationQueryGroupBy {
    Country = "country",
    Language = "language",
    Platform = "platform",
    Topic = "topic",
    EscalationStatus = "escalationStatus",
    MessageContentType = "messageContentType",
    Sentiment = "sentiment",
    DataIngestionRule = "dataIngestionRule",
    Text = "text",
    ModerationFlag = "moderationFlag",
    SourceType = "sourceType",
    VerifiedUser = "verifiedUser",
    FollowerCount = "followerCount",
    Likes = "likes",
    Shares = "shares",
    Comments = "comments",
    Views = "views",
}

#[model]
pub enum SocialMediaAsyncAggregationQueryMetrics {
    NSocialPosts = "nSocialPosts",
    OSocialAuthors = "oSocialAuthors",
    OSocialSentiment = "oSocialSentiment",
    OSocialEngagement = "oSocialEngagement",
    NSocialReviewRating = "nSocialReviewRating",
}

#[model]
pub enum SocialMediaAsyncDetailQueryOrder {
    Asc = "asc",
    Desc = "desc",
}

#[model]
pub enum SocialMediaMessageEscalationInfoEscalationStatus {
    Unknown = "Unknown",
    Manual = "Manual",
    Throttled = "Throttled",
    PreviouslyEscalated = "PreviouslyEscalated",
    NotEscalated = "NotEscalated",
    Automatic = "Automatic",
}

#[model]
pub enum SocialMediaQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum SocialMediaQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum SocialMediaQueryPredicateDimension {
    Country = "country",
    Language = "language",
    Platform = "platform",
    Topic = "topic",
    EscalationStatus = "escalationStatus",
    MessageContentType = "messageContentType",
    Sentiment = "sentiment",
    DataIngestionRule = "dataIngestionRule",
    Text = "text",
    ModerationFlag = "moderationFlag",
    SourceType = "sourceType",
    VerifiedUser = "verifiedUser",
    FollowerCount = "followerCount",
    Likes = "likes",
    Shares = "shares",
    Comments = "comments",
    Views = "views",
}

#[model]
pub enum SocialMediaQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum SocialMediaQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}
