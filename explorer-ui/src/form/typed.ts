/**
 * A form shows what the user typed over what it started from. The two are kept apart, so that choosing another object
 * or loading this one again never carries a loaded value along. What a write changes is the server's to work out.
 */
import { isObject, membersOf, sameJson, type Json, type JsonObject } from "../json/json";

export function shownOver(start: JsonObject, typed: JsonObject): JsonObject {
  const members = Object.entries(typed).map(([name, value]) => {
    const below = start[name];
    return [name, isObject(below) && isObject(value) && !isEmpty(value) ? shownOver(below, value) : value] as const;
  });
  return { ...start, ...Object.fromEntries(members) };
}

/** A field that has been taken off the form is a blank. */
export function typedIn(shown: JsonObject, start: JsonObject): JsonObject {
  const names = Object.keys({ ...start, ...shown });
  const members = names.flatMap((name) => {
    const [value, below] = [shown[name], start[name]];
    if (!isObject(value) || !isObject(below) || isEmpty(value)) {
      const isAsLoaded = Object.hasOwn(start, name) && sameJson(value, below) && !holdsABlank(value);
      return isAsLoaded ? [] : [[name, value] as const];
    }
    const inner = typedIn(value, below);
    return isEmpty(inner) ? [] : [[name, inner] as const];
  });
  return Object.fromEntries(members);
}

const holdsABlank = (value: Json): boolean =>
  membersOf(value).some(([, member]) => member === undefined || holdsABlank(member));

const isEmpty = (object: JsonObject) => Object.keys(object).length === 0;
