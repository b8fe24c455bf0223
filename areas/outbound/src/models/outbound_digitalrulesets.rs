// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AppendToDncActionSettings {
    pub expiration_duration: Field<String>,
    #[field(required)]
    pub expire: Field<bool>,
    pub list_type: Field<Open<enums::AppendToDncActionSettingsListType>>,
}

#[model]
pub struct ContactAddressConditionSettings {
    #[field(required)]
    pub operator: Field<Open<enums::ContactAddressConditionSettingsOperator>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct ContactAddressTypeConditionSettings {
    #[field(required)]
    pub operator: Field<Open<enums::ContactAddressTypeConditionSettingsOperator>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct ContactColumnConditionSettings {
    #[field(required)]
    pub column_name: Field<String>,
    #[field(required)]
    pub operator: Field<Open<enums::ContactColumnConditionSettingsOperator>>,
    #[field(required)]
    pub value: Field<String>,
    #[field(required)]
    pub value_type: Field<Open<enums::ContactColumnConditionSettingsValueType>>,
}

#[model]
pub struct DataActionConditionSettings {
    pub contact_column_to_data_action_field_mappings: Field<Vec<models::DataActionContactColumnFieldMapping>>,
    pub contact_id_field: Field<String>,
    #[field(required)]
    pub data_action_id: Field<String>,
    #[field(required)]
    pub data_not_found_resolution: Field<bool>,
    pub predicates: Field<Vec<models::DigitalDataActionConditionPredicate>>,
}

#[model]
pub struct DataActionContactColumnFieldMapping {
    #[field(required)]
    pub contact_column_name: Field<String>,
    #[field(required)]
    pub data_action_field: Field<String>,
}

#[model]
pub struct DigitalAction {
    pub append_to_dnc_action_settings: Field<Box<models::AppendToDncActionSettings>>,
    pub do_not_send_action_settings: Field<Box<models::DoNotSendActionSettings>>,
    pub mark_contact_address_uncontactable_action_settings:
        Field<Box<models::MarkContactAddressUncontactableActionSettings>>,
    pub mark_contact_uncontactable_action_settings: Field<Box<models::MarkContactUncontactableActionSettings>>,
    pub set_content_template_action_settings: Field<Box<models::SetContentTemplateActionSettings>>,
    pub set_sms_phone_number_action_settings: Field<Box<models::SetSmsPhoneNumberActionSettings>>,
    pub set_whats_app_integration_action_settings: Field<Box<models::SetWhatsAppIntegrationActionSettings>>,
    pub update_contact_column_action_settings: Field<Box<models::UpdateContactColumnActionSettings>>,
}

#[model]
pub struct DigitalCondition {
    pub contact_address_condition_settings: Field<Box<models::ContactAddressConditionSettings>>,
    pub contact_address_type_condition_settings: Field<Box<models::ContactAddressTypeConditionSettings>>,
    pub contact_column_condition_settings: Field<Box<models::ContactColumnConditionSettings>>,
    pub data_action_condition_settings: Field<Box<models::DataActionConditionSettings>>,
    pub inverted: Field<bool>,
    pub last_attempt_by_column_condition_settings: Field<Box<models::LastAttemptByColumnConditionSettings>>,
    pub last_attempt_overall_condition_settings: Field<Box<models::LastAttemptOverallConditionSettings>>,
    pub last_result_by_column_condition_settings: Field<Box<models::LastResultByColumnConditionSettings>>,
    pub last_result_overall_condition_settings: Field<Box<models::LastResultOverallConditionSettings>>,
}

#[model]
pub struct DigitalDataActionConditionPredicate {
    #[field(required)]
    pub comparison_value: Field<String>,
    #[field(required)]
    pub inverted: Field<bool>,
    #[field(required)]
    pub output_field: Field<String>,
    #[field(required)]
    pub output_field_missing_resolution: Field<bool>,
    #[field(required)]
    pub output_operator: Field<Open<enums::DigitalDataActionConditionPredicateOutputOperator>>,
}

#[model]
pub struct DigitalRule {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub actions: Field<Vec<models::DigitalAction>>,
    #[field(required)]
    pub category: Field<Open<enums::DigitalRuleCategory>>,
    #[field(required)]
    pub conditions: Field<Vec<models::DigitalCondition>>,
    #[field(required)]
    pub order: Field<i64>,
}

#[model]
pub struct DigitalRuleSet {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub contact_list: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub rules: Field<Vec<models::DigitalRule>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct DigitalRuleSetEntityListing {
    pub entities: Field<Vec<models::DigitalRuleSet>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct DoNotSendActionSettings {}

#[model]
pub struct LastAttemptByColumnConditionSettings {
    pub email_column_name: Field<String>,
    #[field(required)]
    pub operator: Field<Open<enums::LastAttemptByColumnConditionSettingsOperator>>,
    pub sms_column_name: Field<String>,
    #[field(required)]
    pub value: Field<String>,
    pub whats_app_column_name: Field<String>,
}

#[model]
pub struct LastAttemptOverallConditionSettings {
    #[field(required)]
    pub media_types: Field<Vec<Open<enums::LastAttemptOverallConditionSettingsMediaTypes>>>,
    #[field(required)]
    pub operator: Field<Open<enums::LastAttemptOverallConditionSettingsOperator>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct LastResultByColumnConditionSettings {
    pub email_column_name: Field<String>,
    pub email_wrapup_codes: Field<Vec<String>>,
    pub sms_column_name: Field<String>,
    pub sms_wrapup_codes: Field<Vec<String>>,
    pub whats_app_column_name: Field<String>,
    pub whats_app_wrapup_codes: Field<Vec<String>>,
}

#[model]
pub struct LastResultOverallConditionSettings {
    pub email_wrapup_codes: Field<Vec<String>>,
    pub sms_wrapup_codes: Field<Vec<String>>,
    pub whats_app_wrapup_codes: Field<Vec<String>>,
}

#[model]
pub struct MarkContactAddressUncontactableActionSettings {}

#[model]
pub struct MarkContactUncontactableActionSettings {
    #[field(required)]
    pub media_types: Field<Vec<Open<enums::MarkContactUncontactableActionSettingsMediaTypes>>>,
}

#[model]
pub struct SetContentTemplateActionSettings {
    #[field(required)]
    pub email_content_template_id: Field<String>,
    #[field(required)]
    pub sms_content_template_id: Field<String>,
    #[field(required)]
    pub whats_app_content_template_id: Field<String>,
}

#[model]
pub struct SetSmsPhoneNumberActionSettings {
    #[field(required)]
    pub sender_sms_phone_number: Field<String>,
}

#[model]
pub struct SetWhatsAppIntegrationActionSettings {
    #[field(required)]
    pub whats_app_integration_id: Field<String>,
}

#[model]
pub struct UpdateContactColumnActionSettings {
    #[field(required)]
    pub properties: Field<Map<String>>,
    #[field(required)]
    pub update_option: Field<Open<enums::UpdateContactColumnActionSettingsUpdateOption>>,
}
