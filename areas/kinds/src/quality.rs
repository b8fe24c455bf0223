//! Quality, recording, speech analytics and learning.

cordboard_registry::kinds! {
    "evaluation-form" => [
        Route("/api/v2/quality/forms/evaluations"),
        ReadWith("expand=publishHistory"),
        NotInLists(&["published"]),
        Fields(&["evaluationForm"]),
        Part { name: "versions", route: "/api/v2/quality/forms/evaluations/{formId}/versions" },
        Note("Each version has its own id, and `contextId` lasts. Update the newest unpublished version."),
    ],
    "survey-form" => [
        Route("/api/v2/quality/forms/surveys"),
        ReadWith("expand=publishHistory"),
        NotInLists(&["published"]),
        Part { name: "versions", route: "/api/v2/quality/forms/surveys/{formId}/versions" },
        Note("Each version has its own id, and `contextId` lasts. Update the newest unpublished version."),
    ],
    "calibration" => [Route("/api/v2/quality/calibrations"), Activity, RoughTotal],
    "evaluation" => [
        Route("/api/v2/quality/conversations/{conversationId}/evaluations"),
        Operation(List, "GET /api/v2/quality/evaluations/query"),
        Activity,
        RoughTotal,
    ],
    "recording-policy" => [
        Route("/api/v2/recording/mediaretentionpolicies"),
        Note("`enabled` or `hasErrors` on the list hides policies."),
        Note("An evaluation form goes by `id` and `contextId`, and a survey form by `name` and `contextId`."),
    ],
    "cross-platform-recording-policy" => [Route("/api/v2/recording/crossplatform/mediaretentionpolicies")],
    "recording" => [Route("/api/v2/conversations/{conversationId}/recordings"), Activity],
    "recording-annotation" => [
        Route("/api/v2/conversations/{conversationId}/recordings/{recordingId}/annotations"),
        Activity,
    ],
    "recording-job" => [Route("/api/v2/recording/jobs"), Activity],
    "orphan-recording" => [Route("/api/v2/orphanrecordings"), Key(&[])],
    "user-recording" => [Route("/api/v2/userrecordings"), Key(&[])],
    "masking-rule" => [Route("/api/v2/dataprivacy/maskingrules")],
    "speech-program" => [
        Route("/api/v2/speechandtextanalytics/programs"),
        Fields(&["program", "TranscriptsFilters.programs"]),
    ],
    "speech-topic" => [
        Route("/api/v2/speechandtextanalytics/topics"),
        Fields(&["topic", "transcriptTopic"]),
        NotFields(&["/api/v2/socialmedia/topics", "DraftRequest.topics"]),
    ],
    "speech-category" => [Route("/api/v2/speechandtextanalytics/categories")],
    "dictionary-feedback" => [Route("/api/v2/speechandtextanalytics/dictionaryfeedback"), NameField("term")],
    "learning-module" => [Route("/api/v2/learning/modules"), Fields(&["module"])],
    "coaching-appointment" => [Route("/api/v2/coaching/appointments"), Activity],
    "performance-profile" => [
        Route("/api/v2/gamification/profiles"),
        Fields(&["performanceProfile", "ContestsCreateRequest.profileId", "/api/v2/gamification/scorecards/profiles"]),
    ],
    "performance-metric" => [Route("/api/v2/gamification/profiles/{profileId}/metrics"), Fields(&["ContestMetrics"])],
    "metric-definition" => [Route("/api/v2/gamification/metricdefinitions")],
    "external-metric-definition" => [Route("/api/v2/employeeperformance/externalmetrics/definitions")],
    "objective-template" => [Route("/api/v2/gamification/templates"), Fields(&["CreateObjective.templateId"])],
}
