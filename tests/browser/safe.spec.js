import { expect, test } from "./fixtures.js";

test("what the server takes for a secret is masked, and stays out of links and snippets", async ({
  explorer,
  page,
}) => {
  const request = {
    requestUrlTemplate: "/a?api_key=hush",
    headers: { "X-Auth": "hush", pasword: "hush", Accept: "text" },
  };
  await explorer.open("postIntegrationsActions", { body: { name: "Find", config: { request } } });
  const header = (name) => page.locator(`#root_body_config_request_headers_${name}`);
  await expect(header("X-Auth")).toHaveAttribute("type", "password");
  await expect(header("pasword")).toHaveAttribute("type", "password");
  await expect(header("Accept")).toHaveAttribute("type", "text");
  await explorer.press("Share");
  for (const name of ["Link", "cordboard", "curl", "Rust", "JavaScript"]) {
    await page.getByRole("tab", { name, exact: true }).click();
    const text = explorer.dialog.getByRole("tabpanel", { name });
    await expect(text).toContainText("Find");
    await expect(text).not.toContainText("hush");
  }
});

test("a misspelt key in a query is refused until it is sent on purpose", async ({ explorer }) => {
  const body = { interval: "2026-01-01T00:00:00Z/2026-01-02T00:00:00Z", segmentFilter: [{ type: "or" }] };
  await explorer.open("postAnalyticsConversationsDetailsQuery", { body });
  await explorer.press("Run");
  await expect(explorer.reply).toContainText("did you mean segmentFilters?");
  await explorer.press("Send unknown keys");
  await expect(explorer.reply).toContainText("200 OK");
});

test("a misspelt key in a write is refused until it is sent on purpose", async ({ explorer }) => {
  await explorer.open("postRoutingQueues", { body: { name: "Misspelt", descripton: "Nights" } });
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("did you mean description?");
  await explorer.press("Send unknown keys");
  await explorer.press("Confirm");
  await expect(explorer.reply).toContainText("200 OK");
});

test("a sheet with a misspelt key in a cell offers the same choice", async ({ explorer, page }) => {
  await explorer.openSheet("postRoutingQueues");
  await explorer.drop("queues.csv", 'name,acwSettings\nMisspelt too,"{""timeoutMss"":1000}"\n');
  await page.getByRole("checkbox", { name: "Send unknown keys" }).check();
  await expect(page.getByRole("button", { name: "Confirm" })).toBeEnabled();
});
