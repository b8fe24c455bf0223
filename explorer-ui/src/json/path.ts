import { asObject, type Json } from "./json";

/** Object keys and list positions, from the root down. */
export type Path = readonly (string | number)[];

export const pathKey = (path: Path): string => JSON.stringify(path);

export function valueAt(root: Json, path: Path): Json {
  return path.reduce<Json>((value, step) => {
    if (Array.isArray(value)) return value[Number(step)];
    return Object.hasOwn(asObject(value), step) ? asObject(value)[step] : undefined;
  }, root);
}

/** A copy of `root` with `value` at `path`, making any containers on the way. */
export function withValue(root: Json, [step, ...rest]: Path, value: Json): Json {
  if (step === undefined) return value;
  const member = withValue(valueAt(root, [step]), rest, value);
  if (typeof step === "string") return { ...asObject(root), [step]: member };
  const items = Array.isArray(root) ? [...root] : [];
  items[step] = member;
  return items;
}
