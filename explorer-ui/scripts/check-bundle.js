// Fails when the committed bundle is not what the sources build. It changes nothing.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { build } from "vite";

function readTree(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), readFileSync(path, "base64")]));
}

const root = join(import.meta.dirname, "..");
const outDir = mkdtempSync(join(tmpdir(), "cordboard-bundle-"));
try {
  await build({ root, logLevel: "error", build: { outDir } });
  const fresh = readTree(outDir);
  const committed = readTree(join(root, "../explorer-server/bundle"));
  const names = new Set([...fresh.keys(), ...committed.keys()]);
  const stale = [...names].filter((name) => fresh.get(name) !== committed.get(name));
  if (stale.length > 0) {
    console.error(`The bundle is stale (${stale.join(", ")}). Run \`npm run build\` and commit the result.`);
    process.exitCode = 1;
  }
} finally {
  rmSync(outDir, { recursive: true });
}
