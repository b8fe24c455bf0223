import { Validator, type OutputUnit } from "@cfworker/json-schema";
import { toErrorSchema, type ValidatorType } from "@rjsf/utils";

/** Interprets the schema. Ajv would compile it, which `script-src 'self'` forbids. */
export function violations(schema: object, value: unknown): OutputUnit[] {
  if (value === undefined) return [];
  try {
    // The library annotates the schema that it is given.
    return new Validator(structuredClone(schema), "7", false).validate(value).errors;
  } catch {
    // A rule that JavaScript cannot apply, such as a Java-only pattern, is left to the platform.
    return [];
  }
}

export const validator: ValidatorType = {
  isValid: (schema, value) => violations(schema, value).length === 0,
  rawValidation: <Result>(schema: object, value: unknown) => ({ errors: violations(schema, value) as Result[] }),
  validateFormData(value, schema) {
    const errors = violations(schema, value).map(({ instanceLocation, error }) => ({
      property: instanceLocation.slice(1).replaceAll("/", "."),
      message: error,
      stack: error,
    }));
    return { errors, errorSchema: toErrorSchema(errors) };
  },
};
