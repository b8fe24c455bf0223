import { asObject, type Json } from "./json";

export const looksLikeId = (text: string): boolean => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);

/** What a person would call an object. */
export function nameOf(value: Json): string | undefined {
  const { name, displayName, email, key } = asObject(value);
  return [name, displayName, email, key].find((text): text is string => typeof text === "string" && text !== "");
}
