import { gzipSync } from "node:zlib";
import { expect, Explorer, test } from "./fixtures.js";

test("the printed link opens the home page within the size budget", async ({ page, launchUrl }) => {
  const sizes = [];
  page.on("response", (response) => response.ok() && sizes.push(response.body().then((body) => gzipSync(body).length)));
  await new Explorer(page).home(launchUrl);
  await expect(page.getByRole("banner")).toContainText("Sandbox");
  expect(page.url()).not.toContain("token");
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThan(300_000);
});

test("without the token the page says which link to open", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByText(/link that cordboard printed/i)).toBeVisible();
});

test("search leads to a form, a reply, and a favourite and a recent run that outlast a restart", async ({
  explorer,
  page,
  rig,
}) => {
  await explorer.enter(await rig.explore(["--sandbox"]));
  const user = await explorer.first("getUsers");
  await page.goto(explorer.origin);
  await page.getByRole("searchbox").fill("getUsers");
  await page.locator('a[href="/op/getUsers"]').click();
  await explorer.press("Run");
  await expect(explorer.reply.getByRole("cell", { name: user.email, exact: true })).toBeVisible();
  await explorer.press("Favourite");
  await expect(page.getByRole("button", { name: "Favourite" })).toHaveAttribute("aria-pressed", "true");
  await explorer.settled();
  await rig.stopAll();
  await page.goto(await rig.explore(["--sandbox"]));
  for (const name of ["Favourites", "Recent runs"]) {
    await expect(page.getByRole("region", { name }).getByRole("link")).toHaveAttribute("href", "/op/getUsers");
  }
});

test("an area lists its operations", async ({ explorer, page }) => {
  await explorer.open("getRoutingQueues");
  await page.getByRole("link", { name: "Routing", exact: true }).click();
  await expect(page.locator('a[href="/op/putRoutingQueue"]')).toBeVisible();
});

test("the keyboard alone finds and runs an operation", async ({ explorer, page }) => {
  await explorer.open("getUser");
  await page.keyboard.press("Control+k");
  await explorer.typeInDialog("getRoutingQueues");
  await expect(page.getByRole("option").first().locator("code")).toHaveText("getRoutingQueues");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main").getByText("getRoutingQueues", { exact: true })).toBeVisible();
  await explorer.settled();
  await page.keyboard.press("Control+Enter");
  await expect(explorer.reply).toContainText("200 OK");
});

test("an unknown operation is explained", async ({ explorer }) => {
  await explorer.page.goto("/op/getNothingAtAll");
  await expect(explorer.page.getByRole("alert")).toContainText("getNothingAtAll");
});
