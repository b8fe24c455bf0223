// Opens both pages of every kind, with an object of it wherever the sandbox has one or takes a bare one.
import { expect, test } from "./fixtures.js";

const NO_SUCH_ID = "00000000-0000-4000-8000-000000000000";
const EXAMPLE_ID = "00000000-0000-4000-a000-000000000000";

class Filler {
  #ids = new Map();

  constructor(explorer) {
    this.api = async (path, data) => {
      const response = await explorer.page.request.fetch(
        `${explorer.origin}/api/${path}`,
        data && { method: "POST", data },
      );
      return response.text();
    };
  }

  async json(path, data) {
    return JSON.parse(await this.api(path, data));
  }

  /** What a schema requires, with other objects for its references. */
  async sample(schema, definitions, name, depth = 0) {
    const own = { ...definitions[(schema.$ref ?? schema.allOf?.[0].$ref)?.split("/").at(-1)], ...schema };
    const [kind] = own["x-lookup"]?.kinds ?? [];
    if (own.type === "array")
      return [await this.sample({ ...own.items, "x-lookup": own["x-lookup"] }, definitions, name, depth)];
    if (kind) {
      const id = (await this.object(kind))?.id ?? NO_SUCH_ID;
      return own.type === "string" ? id : { id };
    }
    if (own.enum) return own.enum[0];
    if (own.type === "string")
      return { "date-time": "2030-01-01T00:00:00Z", date: "2030-01-07" }[own.format] ?? `Sample ${name}`;
    if (own.type !== "object") return own.type === "boolean" ? true : 1;
    const sample = {};
    for (const [key, member] of Object.entries(own.properties ?? {})) {
      const isWanted = !member.readOnly && depth < 4 && (own.required?.includes(key) || key === "name");
      if (isWanted) sample[key] = await this.sample(member, definitions, name, depth + 1);
    }
    return sample;
  }

  /** `{parents, id}`, the id being absent if there is no object and none could be made. */
  async object(name) {
    if (this.#ids.has(name)) return this.#ids.get(name);
    this.#ids.set(name, undefined);
    const parents = [];
    for (const parent of (await this.json(`kinds/${name}`)).scope ?? []) {
      parents.push((parent.kind && (await this.object(parent.kind))?.id) || NO_SUCH_ID);
    }
    const within = `?in=${encodeURIComponent(JSON.stringify(parents))}`;
    const { create, isSingleton, hasList } = await this.json(`kinds/${name}${within}`);
    let id = isSingleton ? "-" : undefined;
    if (hasList) {
      const lines = (await this.api(`objects/${name}${within}`)).trim().split("\n").map(JSON.parse);
      const first = lines.find(({ items }) => items?.length)?.items[0].id ?? undefined;
      // A list that the sandbox only makes up is no use where a real object can be made.
      id ??= create && first === EXAMPLE_ID ? undefined : first;
    }
    if (!id && create) {
      const { properties, definitions } = (await this.json(`operations/${create.operation}`)).input;
      const body = properties.body && (await this.sample(properties.body, definitions ?? {}, name));
      id = (await this.json(`operations/${create.operation}`, { ...create.params, body })).body?.id;
    }
    this.#ids.set(name, { parents, id });
    return { parents, id };
  }
}

test("every kind's table and page open with no error", async ({ explorer, page, rig }) => {
  test.setTimeout(900_000);
  await explorer.enter(await rig.explore(["--sandbox"]));
  const filler = new Filler(explorer);
  const kinds = await filler.json("kinds");
  await explorer.home();
  const open = (path) =>
    page.evaluate(async (own) => {
      const main = document.querySelector("main");
      const shown = main.querySelector(".page");
      history.pushState(null, "", own);
      do await new Promise((later) => setTimeout(later, 5));
      while (shown?.isConnected || !main.querySelector(".page") || main.querySelector(".loading"));
      return [...main.querySelectorAll("[role=alert]")].map((alert) => alert.textContent);
    }, path);

  const [faults, empty] = [[], []];
  for (const { name } of kinds) {
    const { parents, id } = await filler.object(name);
    const query = `?${new URLSearchParams(parents.map((parent) => ["in", parent]))}`;
    const paths = [id !== "-" && `/o/${name}${query}`, `/o/${name}/${encodeURIComponent(id ?? NO_SUCH_ID)}${query}`];
    for (const path of paths.filter(Boolean)) {
      // An object or a parent that is not there must be explained as such.
      const isExplained = (alert) =>
        path.includes(NO_SUCH_ID) && /no such object|not found|nothing matches|must be a whole number/i.test(alert);
      faults.push(...(await open(path)).filter((alert) => !isExplained(alert)).map((alert) => `${path}: ${alert}`));
    }
    if (!id) empty.push(name);
  }
  console.log(`${kinds.length - empty.length} of ${kinds.length} kinds were opened with an object`);
  // A version's `id` is its owner's, and its route takes the version's number.
  const known = ["taskmanagement-workbin-version", "taskmanagement-worktype-version"];
  expect(faults.map((fault) => known.find((name) => fault.startsWith(`/o/${name}/`)) ?? fault)).toEqual(known);
  expect(empty.length).toBeLessThan(kinds.length / 3);
});
