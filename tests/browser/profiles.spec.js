import { expect, Explorer, test } from "./fixtures.js";

async function signIn(explorer, email, decision = "Allow") {
  await explorer.press("Sign in");
  await explorer.page.getByLabel("Email").fill(email);
  await explorer.press(decision);
}

test("a switch moves only its own tab, and keeps what was typed", async ({ explorer, page, context, rig }) => {
  const [north, south] = [await rig.sandbox("--seed", "1"), await rig.sandbox("--seed", "2")];
  rig.addProfile("north", north, "sandbox");
  rig.addProfile("south", south, "sandbox");
  const launchUrl = await rig.explore(["--profile", "north", "--allow-writes"]);
  await explorer.enter(launchUrl);
  await explorer.open("postRoutingSkills", { body: { name: "First tab" } });
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText("north");
  await explorer.settled();

  const second = new Explorer(await context.newPage());
  await second.enter(launchUrl);
  await second.open("postRoutingSkills");
  await second.page.locator("#root_body_name").fill("Second tab");
  await second.settled();
  await second.page.getByLabel("Profile").selectOption("south");
  await expect(second.page.getByRole("banner")).toContainText(south.url);
  const northBefore = north.sent;
  await second.press("Run");
  await second.press("Confirm");
  await expect(second.reply).toContainText(/south\) · \d+ ms/);
  expect(north.sent).toBe(northBefore);

  await page.bringToFront();
  await explorer.press("Confirm");
  await expect(explorer.reply).toContainText(/north\) · \d+ ms/);
  const counts = (sandbox) => [sandbox.count("First tab"), sandbox.count("Second tab")];
  expect([counts(north), counts(south)]).toEqual([
    [1, 0],
    [0, 1],
  ]);
  await second.page.reload();
  await expect(second.page.getByLabel("Profile")).toHaveValue("south");
});

test("a person signs in by PKCE, and the token stays on the server", async ({ explorer, page, context, rig }) => {
  const sandbox = await rig.sandbox();
  rig.addProfile("me", sandbox);
  await explorer.enter(await rig.explore(["--profile", "me", "-vvv"]));
  const seen = [];
  page.on("response", (response) => {
    seen.push(response.url(), response.allHeaders().then(JSON.stringify), response.text().catch(String));
  });
  await explorer.open("getRoutingQueues");
  await signIn(explorer, "ana.ribeiro@example.com", "Deny");
  await expect(page.getByRole("alert")).toContainText("Signing in failed: [access_denied]");
  const { key } = await (await page.request.get(`${explorer.origin}/api/session`)).json();

  await signIn(explorer, "ana.ribeiro@example.com");
  await expect(page.getByText("You have permission")).toBeVisible();
  await explorer.press("Run");
  await expect(page.getByRole("cell", { name: "Support", exact: true })).toBeVisible();
  expect(sandbox.sent).toMatch(/code_challenge_method=S256[^]*code_verifier=/);
  const [, token] = /authorization: Bearer (\S+)/i.exec(sandbox.sent);
  const stored = [JSON.stringify(await context.storageState()), page.evaluate(() => JSON.stringify(sessionStorage))];
  expect((await Promise.all([...seen, ...stored, rig.log])).join()).not.toContain(token);

  const headers = { "X-Cordboard-Org": key };
  const stale = await page.request.post(`${explorer.origin}/api/operations/getUsers`, { headers });
  expect([stale.status(), sandbox.count("GET /api/v2/users ")]).toEqual([409, 0]);
});

test("a permission that the person lacks is shown before running", async ({ explorer, page, rig }) => {
  const sandbox = await rig.sandbox();
  await explorer.enter(await rig.exploreAs("sandbox", sandbox, ["--allow-writes"]));
  await explorer.call("postUsers", { body: { name: "New Starter", email: "new@example.com" } });
  rig.addProfile("me", sandbox);
  await explorer.open("deleteRoutingQueue");
  await page.getByLabel("Profile").selectOption("me");
  await signIn(explorer, "new@example.com");
  await expect(page.getByText("You lack permission")).toBeVisible();
});
