import type { Operation } from "../api/types";
import { printJson, textOf, type JsonObject } from "../json/json";
import { bodySchema, typeOf } from "../schema/schema";

export interface HttpRequest {
  method: string;
  url: string;
  headers: [string, string][];
  body: string | undefined;
}

/** The request that params stand for, less its authorization. */
export function httpRequest(
  { method, path, input }: Operation,
  params: JsonObject,
  apiUrl: string,
): HttpRequest | undefined {
  if (!method || !path) return undefined;
  const pairsIn = (place: string) =>
    Object.entries(params)
      .filter(([name]) => input.properties?.[name]?.["x-in"] === place)
      .flatMap(([name, value]) => [value].flat().map((item): [string, string] => [name, textOf(item)]));
  const route = path.replace(/\{(.+?)\}/g, (placeholder, name: string) =>
    params[name] === undefined ? placeholder : encodeURIComponent(textOf(params[name])),
  );
  const query = pairsIn("query")
    .map((pair) => pair.map(encodeURIComponent).join("="))
    .join("&");
  const url = `${apiUrl.replace(/\/$/, "")}${route}${query && `?${query}`}`;
  const headers = pairsIn("header");
  if (params.body === undefined) return { method, url, headers, body: undefined };
  const isText = typeOf(bodySchema(input)) === "string";
  headers.push(["Content-Type", isText ? "text/plain" : "application/json"]);
  return { method, url, headers, body: isText ? textOf(params.body) : printJson(params.body) };
}
