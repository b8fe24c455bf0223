import { exchange } from "../api/client";
import type { Reading } from "./types";

/** A sheet in any format as CSV text. The server reads the file, since it knows the formats. */
export function sheetText({ file, choices }: { file: File; choices: Reading }) {
  const { encoding, hiddenRows } = choices;
  const query = new URLSearchParams({ ...(encoding && { encoding }), ...(hiddenRows && { hiddenRows }) });
  return exchange<{ text: string }>("POST", `/api/sheets/text?${query.toString()}`, undefined, { body: file });
}
