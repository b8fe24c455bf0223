// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List speech and text analytics programs.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs",
    output = models::ProgramsEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:view"],
    paging(
        item = models::ListedProgram,
        items = "entities",
        next_uri = "nextUri",
        param = "nextPage",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsPrograms {
    #[query]
    pub next_page: Option<String>,
    #[query(default = 20)]
    pub page_size: Option<i64>,
    #[query(values = ["Latest", "Published"])]
    pub state: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub ids: Option<Vec<String>>,
    #[query(values = ["name"])]
    pub sort_by: Option<String>,
    #[query(values = ["asc", "desc"])]
    pub sort_order: Option<String>,
}

/// Create a speech and text analytics program.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/programs",
    output = models::Program,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:program:add"]
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsPrograms {
    #[body]
    pub body: Payload<models::ProgramRequest>,
}

/// Start a speech and text analytics program general job.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/programs/general/jobs",
    output = models::GeneralProgramJob,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:program:add", "speechAndTextAnalytics:program:edit",
        "speechAndTextAnalytics:topic:add", "speechAndTextAnalytics:topic:edit"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::GeneralProgramJob,
        poll = "/api/v2/speechandtextanalytics/programs/general/jobs/{id}",
        state = ["state"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsProgramsGeneralJobs {
    #[body]
    pub body: Payload<models::GeneralProgramJobRequest>,
}

/// Get a speech and text analytics program general job.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/general/jobs/{jobId}",
    output = models::GeneralProgramJob,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:add", "speechAndTextAnalytics:program:edit",
        "speechAndTextAnalytics:topic:add", "speechAndTextAnalytics:topic:edit"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgramsGeneralJob {
    #[path]
    pub job_id: String,
}

/// List speech and text analytics program mappings.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/mappings",
    output = models::TopicsDefinitionsProgramsMappingsEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:view"],
    paging(
        item = models::TopicsDefinitionsProgramMappings,
        items = "entities",
        next_uri = "nextUri",
        param = "nextPage",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgramsMappings {
    #[query]
    pub next_page: Option<String>,
    #[query(default = 20)]
    pub page_size: Option<i64>,
}

/// Start a speech and text analytics program publish job.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/programs/publishjobs",
    output = models::ProgramJob,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:program:publish"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::ProgramJob,
        poll = "/api/v2/speechandtextanalytics/programs/publishjobs/{id}",
        state = ["state"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsProgramsPublishjobs {
    #[body]
    pub body: Payload<models::ProgramJobRequest>,
}

/// Get a speech and text analytics program publish job.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/publishjobs/{jobId}",
    output = models::ProgramJob,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:publish"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgramsPublishjob {
    #[path]
    pub job_id: String,
}

/// List speech and text analytics program settings insights.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/settings/insights",
    output = models::ProgramInsightsSettingsEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:view", "speechAndTextAnalytics:insightsSettings:view"],
    paging(
        item = models::ProgramInsightsSettings,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgramsSettingsInsights {
    #[query(default = 100)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub program_ids: Option<Vec<String>>,
}

/// Get a speech and text analytics program topic link job.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/topiclinks/jobs/{jobId}",
    output = models::ProgramTopicLinksJob,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgramsTopiclinksJob {
    #[path]
    pub job_id: String,
}

/// List speech and text analytics program transcription engine dialects.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/transcriptionengines/dialects",
    output = models::SupportedDialectsEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgramsTranscriptionenginesDialects {}

/// List speech and text analytics program unpublished.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/unpublished",
    output = models::UnpublishedProgramsEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:view"],
    paging(
        item = models::Program,
        items = "entities",
        next_uri = "nextUri",
        param = "nextPage",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgramsUnpublished {
    #[query]
    pub next_page: Option<String>,
    #[query(default = 20)]
    pub page_size: Option<i64>,
}

/// Delete a speech and text analytics program.
#[operation(
    method = DELETE,
    path = "/api/v2/speechandtextanalytics/programs/{programId}",
    output = Option<models::DeleteProgramResponse>,
    status = 202,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:program:delete"]
)]
#[derive(Clone)]
pub struct DeleteSpeechandtextanalyticsProgram {
    #[path]
    pub program_id: String,
    #[query(default = false)]
    pub force_delete: Option<bool>,
}

/// Get a speech and text analytics program.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/{programId}",
    output = models::Program,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgram {
    #[path]
    pub program_id: String,
}

/// Replace a speech and text analytics program.
#[operation(
    method = PUT,
    path = "/api/v2/speechandtextanalytics/programs/{programId}",
    output = models::Program,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:program:edit"]
)]
#[derive(Clone)]
pub struct PutSpeechandtextanalyticsProgram {
    #[path]
    pub program_id: String,
    #[body]
    pub body: Payload<models::ProgramRequest>,
}

/// Get a speech and text analytics program's mappings.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/{programId}/mappings",
    output = models::TopicsDefinitionsProgramMappings,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgramMappings {
    #[path]
    pub program_id: String,
}

/// Replace a speech and text analytics program's mappings.
#[operation(
    method = PUT,
    path = "/api/v2/speechandtextanalytics/programs/{programId}/mappings",
    output = models::TopicsDefinitionsProgramMappings,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:program:edit"]
)]
#[derive(Clone)]
pub struct PutSpeechandtextanalyticsProgramMappings {
    #[path]
    pub program_id: String,
    #[body]
    pub body: Payload<models::ProgramMappingsRequest>,
}

/// Get a speech and text analytics program's settings insights.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/{programId}/settings/insights",
    output = models::ProgramInsightsSettings,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:view", "speechAndTextAnalytics:insightsSettings:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgramSettingsInsights {
    #[path]
    pub program_id: String,
}

/// Replace a speech and text analytics program's settings insights.
#[operation(
    method = PUT,
    path = "/api/v2/speechandtextanalytics/programs/{programId}/settings/insights",
    output = models::ProgramInsightsSettings,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:program:edit", "speechAndTextAnalytics:insightsSettings:edit"]
)]
#[derive(Clone)]
pub struct PutSpeechandtextanalyticsProgramSettingsInsights {
    #[path]
    pub program_id: String,
    #[body]
    pub body: Payload<models::InsightsSettingsRequest>,
}

/// Get a speech and text analytics program's transcription engines.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/programs/{programId}/transcriptionengines",
    output = models::ProgramTranscriptionEngines,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:program:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsProgramTranscriptionengines {
    #[path]
    pub program_id: String,
}

/// Replace a speech and text analytics program's transcription engines.
#[operation(
    method = PUT,
    path = "/api/v2/speechandtextanalytics/programs/{programId}/transcriptionengines",
    output = models::ProgramTranscriptionEngines,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:program:edit"]
)]
#[derive(Clone)]
pub struct PutSpeechandtextanalyticsProgramTranscriptionengines {
    #[path]
    pub program_id: String,
    #[body]
    pub body: Payload<models::TranscriptionEnginesRequest>,
}
