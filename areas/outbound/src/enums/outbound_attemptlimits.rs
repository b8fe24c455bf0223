// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AttemptLimitsResetPeriod {
    Never = "NEVER",
    Today = "TODAY",
    Days2 = "DAYS_2",
    Days3 = "DAYS_3",
    Days4 = "DAYS_4",
    Days5 = "DAYS_5",
    Days6 = "DAYS_6",
    Days7 = "DAYS_7",
    Days8 = "DAYS_8",
    Days9 = "DAYS_9",
    Days10 = "DAYS_10",
    Days11 = "DAYS_11",
    Days12 = "DAYS_12",
    Days13 = "DAYS_13",
    Days14 = "DAYS_14",
    Days15 = "DAYS_15",
    Days16 = "DAYS_16",
    Days17 = "DAYS_17",
    Days18 = "DAYS_18",
    Days19 = "DAYS_19",
    Days20 = "DAYS_20",
    Days21 = "DAYS_21",
    Days22 = "DAYS_22",
    Days23 = "DAYS_23",
    Days24 = "DAYS_24",
    Days25 = "DAYS_25",
    Days26 = "DAYS_26",
    Days27 = "DAYS_27",
    Days28 = "DAYS_28",
    Days29 = "DAYS_29",
    Days30 = "DAYS_30",
}
