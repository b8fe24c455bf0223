import { test as base, expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const BINARY = resolve(import.meta.dirname, "../..", process.env.CORDBOARD_BIN ?? "target/debug/cordboard");

/** What a user does on the page, and what a test needs from the API behind it. */
class Explorer {
  constructor(page) {
    this.page = page;
    this.reply = page.getByRole("region", { name: "Reply" });
    this.dialog = page.getByRole("dialog");
  }

  async open(name, params) {
    await this.page.goto(`/op/${name}${params ? `?params=${encodeURIComponent(JSON.stringify(params))}` : ""}`);
    await expect(this.page.locator("form")).toHaveCount(1);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async addField(group, name) {
    await this.press(group ? `Add field to ${group}` : "Add field");
    await this.dialog.getByRole("option", { name, exact: true }).click();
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

  /** Collects the names of the operations that the page runs from now on. */
  watchRuns() {
    const names = [];
    this.page.on("request", (request) => request.method() === "POST" && names.push(request.url().split("/").at(-1)));
    return names;
  }

  /** Stands in for a reply that the sandbox cannot be made to give. */
  answer(operation, outcome) {
    const body = typeof outcome === "string" ? outcome : JSON.stringify(outcome);
    return this.page.route(`**/api/operations/${operation}`, (route) =>
      route.request().method() === "POST" ? route.fulfill({ contentType: "application/json", body }) : route.fallback(),
    );
  }

  async call(operation, params = {}) {
    const outcome = await (await this.page.request.post(`/api/operations/${operation}`, { data: params })).json();
    expect(outcome.error).toBeUndefined();
    return outcome.body;
  }

  async first(listOperation) {
    return (await this.call(listOperation)).entities[0];
  }
}

export const test = base.extend({
  launchUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const home = mkdtempSync(join(tmpdir(), "cordboard-home-"));
      // A bare environment, so that no real credentials are within reach.
      const env = { PATH: process.env.PATH, HOME: home, CORDBOARD_HOME: home };
      const server = spawn(BINARY, ["explore", "--sandbox", "--no-open", "--port", "0"], {
        env,
        stdio: ["ignore", "pipe", "inherit"],
      });
      try {
        const url = await new Promise((found, failed) => {
          createInterface(server.stdout).once("line", found);
          server.once("error", failed).once("exit", (code) => failed(new Error(`${BINARY} exited with ${code}`)));
        });
        await use(url);
      } finally {
        server.kill();
        rmSync(home, { recursive: true });
      }
    },
    { scope: "worker" },
  ],

  baseURL: ({ launchUrl }, use) => use(new URL(launchUrl).origin),

  /** Signed in. Any script error or breach of the content security policy fails the test. */
  explorer: async ({ page, launchUrl }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
    await page.request.get(launchUrl);
    await use(new Explorer(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
