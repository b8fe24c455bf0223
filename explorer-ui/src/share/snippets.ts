import type { Operation, Session } from "../api/types";
import { printJson, type JsonObject } from "../json/json";
import { httpRequest, type HttpRequest } from "./http";

const TOKEN_VARIABLE = "GENESYSCLOUD_ACCESS_TOKEN";

/** For a POSIX shell, where nothing inside single quotes is special. */
const shellWord = (text: string) => (/^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);

function rustString(text: string): string {
  let fence = "#";
  while (text.includes(`"${fence}`)) fence += "#";
  return `r${fence}"${text}"${fence}`;
}

function command(name: string, params: JsonObject, { sandbox, profile }: Session): string {
  const connection = sandbox ? ["--sandbox"] : profile ? ["--profile", profile] : [];
  const values = Object.keys(params).length > 0 ? ["--params", printJson(params)] : [];
  return ["cordboard", "call", name, ...connection, ...values].map(shellWord).join(" ");
}

function curl({ method, url, headers, body }: HttpRequest): string {
  return [
    `curl --globoff -X ${shellWord(method)} ${shellWord(url)}`,
    `-H "Authorization: Bearer $${TOKEN_VARIABLE}"`,
    ...headers.map(([name, value]) => `-H ${shellWord(`${name}: ${value}`)}`),
    // `--data` would read a file if the text began with `@`.
    ...(body === undefined ? [] : [`--data-raw ${shellWord(body)}`]),
  ].join(" \\\n  ");
}

function rust(name: string, params: JsonObject): string {
  return [
    `let params: serde_json::Value = serde_json::from_str(${rustString(printJson(params, 4))})?;`,
    `let reply = client.call(${JSON.stringify(name)}, params).await?;`,
  ].join("\n");
}

function javascript({ method, url, headers, body }: HttpRequest): string {
  const quote = JSON.stringify;
  return [
    `const response = await fetch(${quote(url)}, {`,
    `  method: ${quote(method)},`,
    "  headers: {",
    `    Authorization: \`Bearer \${process.env.${TOKEN_VARIABLE}}\`,`,
    ...headers.map(([name, value]) => `    ${quote(name)}: ${quote(value)},`),
    "  },",
    // As text, because an object literal would round big numbers.
    ...(body === undefined ? [] : [`  body: ${quote(body)},`]),
    "});",
  ].join("\n");
}

/** The call in each language that can make it. `params` have been redacted. */
export function snippets(operation: Operation, params: JsonObject, session: Session): Record<string, string> {
  const request = httpRequest(operation, params, session.apiUrl);
  return {
    cordboard: command(operation.name, params, session),
    ...(request && { curl: curl(request) }),
    Rust: rust(operation.name, params),
    ...(request && { JavaScript: javascript(request) }),
  };
}
