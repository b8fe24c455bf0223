import { expect, test } from "./fixtures.js";

test("an import that would remove most of a table asks first", async ({ explorer }) => {
  const datatableId = "name:Stores";
  const extra = Array.from({ length: 12 }, (_, index) => ({ key: `extra${index}` }));
  await explorer.call("importDatatable", { datatableId, rows: extra });
  const before = await explorer.call("exportDatatable", { datatableId });
  await explorer.open("importDatatable", { datatableId, csv: "key\nextra0", deleteMissing: true });
  await explorer.press("Run");
  await expect(explorer.dialog).toContainText(`remove ${before.length - 1} of the ${before.length} rows`);
  await expect(explorer.dialog.getByRole("button", { name: "Confirm" })).toBeDisabled();
  await explorer.dialog.getByLabel("Remove them anyway").check();
  await explorer.press("Confirm");
  await expect(explorer.reply).toContainText("200 OK");
  expect(await explorer.call("exportDatatable", { datatableId })).toHaveLength(1);
});
