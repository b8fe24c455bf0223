//! Workforce management.

cordboard_registry::kinds! {
    "business-unit" => [Route("/api/v2/workforcemanagement/businessunits"), DivisionType("BUSINESSUNIT")],
    "management-unit" => [Route("/api/v2/workforcemanagement/managementunits"), DivisionType("MANAGEMENTUNIT")],
    "activity-code" => [
        Route("/api/v2/workforcemanagement/businessunits/{businessUnitId}/activitycodes"),
        Fields(&["activityCode", "*ActivityCode", ".activityCodeIdReplacement"]),
    ],
    "activity-plan" => [Route("/api/v2/workforcemanagement/businessunits/{businessUnitId}/activityplans")],
    "capacity-plan" => [Route("/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplans")],
    "planning-group" => [
        Route("/api/v2/workforcemanagement/businessunits/{businessUnitId}/planninggroups"),
        Fields(&["planningGroup", "*PlanningGroup"]),
    ],
    "schedule-bid" => [Route("/api/v2/workforcemanagement/businessunits/{businessUnitId}/schedulebids")],
    "service-goal-template" => [
        Route("/api/v2/workforcemanagement/businessunits/{businessUnitId}/servicegoaltemplates"),
    ],
    "staffing-group" => [Route("/api/v2/workforcemanagement/businessunits/{businessUnitId}/staffinggroups")],
    "time-off-plan" => [Route("/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeoffplans")],
    "work-plan-bid" => [Route("/api/v2/workforcemanagement/businessunits/{businessUnitId}/workplanbids")],
    "management-unit-time-off-plan" => [
        Route("/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffplans"),
    ],
    "work-plan" => [Route("/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplans")],
    "work-plan-rotation" => [Route("/api/v2/workforcemanagement/managementunits/{managementUnitId}/workplanrotations")],
}
