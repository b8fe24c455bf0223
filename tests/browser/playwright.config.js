import { defineConfig } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell has no window to keep up to date, so the tests take half the time in it.
  const candidates = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM_BIN ?? candidates.find(existsSync);
  if (!found) throw new Error("No Chromium on PATH. Install it, or name it in CHROMIUM_BIN.");
  return found;
}

export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // A retry would hide a race. The limits only end a test that hangs, so they allow for a machine that is busy.
  retries: 0,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  projects: [
    { name: "tests", testMatch: "*.spec.js" },
    { name: "bench", testMatch: "*.bench.js" },
  ],
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    // UTC+2 all year.
    timezoneId: "Africa/Johannesburg",
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
