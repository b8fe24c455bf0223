/** The names behind the ids that were picked, so that a field and the review can say whom they mean. */
import type { Choice } from "../api/types";
import { looksLikeId } from "../json/names";

const names = new Map<string, string>();

export function rememberPicked({ id, name, email }: Choice): void {
  names.set(id, [name, email].filter(Boolean).join(" · "));
}

export const pickedName = (id: string): string | undefined => names.get(id);

/** A plan has an id wherever it has come across no name. */
export const withPickedNames = (text: string): string =>
  text.replace(/[\w-]+/g, (word) => (looksLikeId(word) && names.get(word)) || word);
