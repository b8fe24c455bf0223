import { expectAccessible } from "./accessible.js";
import { test } from "./fixtures.js";

for (const [colorScheme, width] of [
  ["light", 390],
  ["dark", 1366],
]) {
  test(`axe finds nothing on the object pages in the ${colorScheme} theme at ${width} px`, async ({
    explorer,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 2400 });
    await explorer.home();
    await expectAccessible(explorer);

    await explorer.find("ana.ribeiro@example.com", "Ana Ribeiro");
    await explorer.press("Add skill");
    await explorer.press("Show all fields");
    await explorer.press("Edit Department");
    await expectAccessible(explorer);
    await page.keyboard.type(` at ${width}`);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Confirm" }).waitFor();
    await expectAccessible(explorer);
    await explorer.agree();
    await expectAccessible(explorer);
    await explorer.undoLast();

    await explorer.find("users", "Users");
    await page.getByLabel("Select Ana Ribeiro").check();
    await page.getByLabel("Field to change").selectOption("Title");
    await expectAccessible(explorer);

    await explorer.find("Stores", "Stores");
    await page.getByLabel("City of 007").waitFor();
    await expectAccessible(explorer);

    const [{ conversationId }] = await explorer.recentCalls();
    await explorer.find(conversationId, / from | to /);
    await explorer.press("Recordings");
    await expectAccessible(explorer);
  });
}

for (const [colorScheme, width] of [
  ["light", 1366],
  ["dark", 768],
]) {
  test(`axe finds nothing in the ${colorScheme} theme at ${width} px`, async ({ explorer, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await explorer.home();
    await expectAccessible(explorer);
    await page.keyboard.press("Control+k");
    await explorer.typeInDialog("queue");
    await page.getByRole("option").first().waitFor();
    await expectAccessible(explorer);

    await explorer.open("getUsers");
    await explorer.press("Run");
    await page.getByRole("table").waitFor();
    await expectAccessible(explorer);
    await explorer.press("Download");
    await explorer.dialog.waitFor();
    await expectAccessible(explorer);

    await explorer.open("putRoutingQueue", { queueId: (await explorer.first("getRoutingQueues")).id });
    await page.getByText("What you leave alone stays").waitFor();
    await page.locator("#root_body_name").fill("Renamed");
    await expectAccessible(explorer);
    await explorer.press("Run");
    await explorer.dialog.waitFor();
    await expectAccessible(explorer);

    const [{ conversationId }] = await explorer.recentCalls();
    await explorer.open("getAnalyticsConversationDetails", { conversationId });
    await explorer.press("Run");
    await page.getByRole("tab", { name: "Timeline" }).waitFor();
    await expectAccessible(explorer);

    const { email } = await explorer.first("getUsers");
    await explorer.openSheet("patchUser");
    await explorer.drop("titles.csv", `Email,Job\n${email},Lead at ${width}`);
    await page.getByLabel("Use Job for").waitFor();
    await expectAccessible(explorer);
    await page.getByLabel("Use Job for").selectOption({ label: "Title" });
    await page.getByRole("button", { name: "Confirm" }).waitFor();
    await expectAccessible(explorer);
    await explorer.press("Confirm");
    await explorer.press("Undo");
    await explorer.dialog.getByRole("button", { name: "Confirm" }).waitFor();
    await expectAccessible(explorer);
    await explorer.press("Cancel");
    await page.getByRole("link", { name: "History" }).click();
    await page.getByRole("region", { name: "Runs" }).waitFor();
    await expectAccessible(explorer);

    await page.getByRole("link", { name: "Live", exact: true }).click();
    await explorer.press("Add topic");
    await page.getByRole("option").first().click();
    await expectAccessible(explorer);
  });
}
