import type { Path } from "../json/path";

const ACRONYMS = new Set("acd acw ani api csv did dnis dnc id ip ivr json sip sms uri url utc".split(" "));
const SPELLINGS = new Map(
  Object.entries({
    ids: "IDs",
    ivrs: "IVRs",
    datatable: "data table",
    datatables: "data tables",
    wrapup: "wrap-up",
    externalids: "external IDs",
  }),
);

/** `site.id` becomes "Site ID", and a list position "Item 1". */
export function labelOf(name: string | number): string {
  if (typeof name === "number") return `Item ${name + 1}`;
  const label = name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[\s._-]+/)
    .map((word) => (ACRONYMS.has(word) ? word.toUpperCase() : (SPELLINGS.get(word) ?? word)))
    .join(" ")
    .trim();
  return label.charAt(0).toUpperCase() + label.slice(1) || name;
}

export const pathLabel = (path: Path): string => path.map(labelOf).join(" › ");

/** A changed field as the server names it. A member, such as `skill Billing`, holds a name that must stay as it is. */
export const fieldLabel = (field: string): string =>
  field.includes(" ") ? field.charAt(0).toUpperCase() + field.slice(1) : pathLabel(field.split(".")) || "Body";

export const countOf = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The server's messages start in lower case and have no full stop. A first word such as `userId` keeps its case. */
export const sentence = (text: string): string =>
  text.replace(/^[a-z](?=[a-z]*[\s,:])/, (letter) => letter.toUpperCase()).replace(/[^.?!]$/, "$&.");
