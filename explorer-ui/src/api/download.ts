import { DISCONNECTED, refusal, send, ServerError, type Sending } from "./client";

export type SheetFormat = "xlsx" | "csv";

export async function fetchFile(url: string, sending: Sending): Promise<Blob> {
  const broken = () => Promise.reject(new ServerError(DISCONNECTED));
  const response = await send(url, sending).catch(broken);
  if (!response.ok) throw refusal(response, await response.text());
  return response.blob().catch(broken);
}

/** Saves what a route answers as a file. A plain link could not send a body, or show a refusal. */
export async function download(url: string, sending: Sending, fileName: string): Promise<void> {
  const href = URL.createObjectURL(await fetchFile(url, sending));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
