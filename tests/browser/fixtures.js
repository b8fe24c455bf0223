import { test as base, expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { Rig } from "./rig.js";

/** What a user does on the page, and what a test needs from the API behind it. */
export class Explorer {
  #pending = new Set();

  constructor(page) {
    page.on("request", (request) => this.#pending.add(request));
    for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => this.#pending.delete(request));
    // A request that a navigation cuts off may report no end.
    page.on("domcontentloaded", () => this.#pending.clear());
    this.page = page;
    this.origin = "";
    this.reply = page.getByRole("region", { name: "Reply" });
    this.dialog = page.getByRole("dialog");
  }

  /** Moves to the explorer that printed this link. */
  async enter(launchUrl) {
    this.origin = new URL(launchUrl).origin;
    await this.page.request.get(launchUrl);
  }

  /** Waits until the page has drawn the answer to every request. First wait for something that the page shows. */
  async settled() {
    const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const pending = async () => {
      const before = [...this.#pending];
      await this.page.evaluate(nextFrame);
      return [...before, ...this.#pending].map((request) => request.url());
    };
    await expect.poll(pending).toEqual([]);
  }

  async home(url = `${this.origin}/`) {
    await this.page.goto(url);
    await this.page.getByRole("region", { name: "Tasks" }).getByRole("link").first().waitFor();
    await this.settled();
  }

  /** Types into the dialog that is opening, once it has the focus. */
  async typeInDialog(text) {
    await this.dialog.locator("input:focus").waitFor();
    await this.page.keyboard.type(text);
  }

  async pick(field, text, shown = text) {
    await this.page.locator(field).fill(text);
    await this.page.getByRole("option").getByText(shown, { exact: true }).click();
  }

  /** From the home page, as someone who knows no operation's name. */
  async start(question, operation) {
    await this.home();
    await this.page.getByRole("searchbox").fill(question);
    await this.page.locator(`li:nth-child(-n+5) > a[href="/op/${operation}"]`).click();
  }

  /** Ctrl-K, the text and Enter, with no pause to look at the list. */
  async find(text, heading) {
    await this.page.keyboard.press("Control+k");
    await this.typeInDialog(text);
    await this.page.keyboard.press("Enter");
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }

  part(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** Confirms the plan that an object's page shows, and waits until it is done. */
  async agree() {
    await this.press("Confirm");
    await this.page.getByRole("dialog", { name: "Review before sending" }).waitFor({ state: "hidden" });
    await expect(this.part("Last change")).toContainText("Done:");
  }

  async undoLast() {
    await this.part("Last change").getByRole("button", { name: "Undo" }).click();
    await this.press("Confirm");
    await expect(this.dialog).toContainText(/Undid \d+ change/);
    await this.press("Close");
  }

  async open(name, params) {
    await this.page.goto(
      `${this.origin}/op/${name}${params ? `?params=${encodeURIComponent(JSON.stringify(params))}` : ""}`,
    );
    await expect(this.page.locator("form")).toHaveCount(1);
  }

  openSheet(name) {
    return this.page.goto(`${this.origin}/op/${name}/sheet`);
  }

  /** Drops a file on the page, as from a desktop. */
  async drop(name, content) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, base64]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
        return transfer;
      },
      [name, Buffer.from(content).toString("base64")],
    );
    await this.page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
  }

  /** Presses a button, and gives the bytes that the browser then saves. */
  async saved(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFile(await download.path());
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async addField(group, name) {
    await this.press(group ? `Add field to ${group}` : "Add field");
    await this.chooseInDialog(name);
  }

  /** Waits for the dialog to close, since `fill` and `selectOption` would reach behind it as no person can. */
  async chooseInDialog(name) {
    await this.dialog.getByRole("option", { name, exact: true }).click();
    await this.dialog.waitFor({ state: "hidden" });
  }

  /** Presses the buttons in turn, and gives the text that the page then posts to the operation. */
  async sentText(operation, ...buttons) {
    const response = this.page.waitForResponse(
      (candidate) => candidate.request().method() === "POST" && candidate.url().endsWith(`/${operation}`),
    );
    for (const name of buttons) await this.press(name);
    return (await response).request().postData();
  }

  async sent(operation, ...buttons) {
    return JSON.parse(await this.sentText(operation, ...buttons));
  }

  /** Presses Run, and gives the params that the page asks a plan for. */
  async planned() {
    const response = this.page.waitForResponse("**/api/plans");
    await this.press("Run");
    return (await response).request().postDataJSON().params;
  }

  /** Presses Confirm, and waits for the reply to a form's run. */
  async confirm() {
    const ended = this.page.waitForResponse(
      async (response) => response.url().includes("/api/runs/") && (await response.json()).state !== "running",
    );
    await this.press("Confirm");
    await ended;
    await expect(this.reply).toHaveAttribute("aria-busy", "false");
  }

  /** Collects the names of the operations that the page runs from now on. */
  watchRuns() {
    const names = [];
    this.page.on("request", (request) => {
      const [, name] = request.url().split("/api/operations/");
      if (name && request.method() === "POST") names.push(name);
    });
    return names;
  }

  /** Counts the plans that the page asks for from now on, and collects the ids of those that it applies. */
  watchPlans() {
    const seen = { made: 0, applied: [] };
    this.page.on("request", (request) => {
      const { pathname } = new URL(request.url());
      if (/^\/api\/(plans(\/lines)?|sheets\/.+\/plan)$/.test(pathname)) seen.made += 1;
      seen.applied.push(...(/^\/api\/plans\/(.+)\/apply$/.exec(pathname)?.slice(1) ?? []));
    });
    return seen;
  }

  /** Stands in for a reply that the sandbox cannot be made to give. */
  answer(operation, outcome) {
    const body = typeof outcome === "string" ? outcome : JSON.stringify(outcome);
    return this.page.route(`**/api/operations/${operation}`, (route) =>
      route.request().method() === "POST" ? route.fulfill({ contentType: "application/json", body }) : route.fallback(),
    );
  }

  async call(operation, params = {}) {
    const outcome = await (
      await this.page.request.post(`${this.origin}/api/operations/${operation}`, { data: params })
    ).json();
    expect(outcome.error).toBeUndefined();
    return outcome.body;
  }

  /** As someone else would, behind the page's back. */
  async retitle(userId, title) {
    const { version } = await this.call("getUser", { userId });
    await this.call("patchUser", { userId, body: { version, title } });
  }

  async recentCalls() {
    const interval = [Date.now() - 7 * 86_400_000, Date.now()].map((time) => new Date(time).toISOString()).join("/");
    return (await this.call("postAnalyticsConversationsDetailsQuery", { body: { interval } })).conversations;
  }

  async first(listOperation) {
    return (await this.call(listOperation)).entities[0];
  }
}

export const test = base.extend({
  launchUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const rig = new Rig();
      await use(await rig.explore(["--sandbox"]));
      await rig.close();
    },
    { scope: "worker" },
  ],

  /** For a test that needs processes and a home folder of its own. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  rig: async ({}, use) => {
    const rig = new Rig();
    await use(rig);
    await rig.close();
  },

  baseURL: ({ launchUrl }, use) => use(new URL(launchUrl).origin),

  /** Signed in. Any script error or breach of the content security policy fails the test. */
  explorer: async ({ page, launchUrl }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
    const explorer = new Explorer(page);
    await explorer.enter(launchUrl);
    await use(explorer);
    expect(faults).toEqual([]);
  },
});

export { expect };
