import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../explorer-server/bundle",
    emptyOutDir: true,
    // The content security policy allows no `data:` fonts.
    assetsInlineLimit: 0,
    // The bundle ships inside the binary, so its libraries' notices must too.
    license: { fileName: "licenses.txt" },
    // One script, served from loopback. A browser test holds the first load to its budget.
    chunkSizeWarningLimit: 800,
    // Libraries' "use client" directives mean nothing without server rendering.
    rolldownOptions: { onwarn: (warning, warn) => warning.code === "MODULE_LEVEL_DIRECTIVE" || warn(warning) },
  },
  // A zone away from UTC, so that a missing conversion fails a test.
  test: { env: { TZ: "Europe/Berlin" } },
});
