// Only the tests that need no browser and no built site. `npm test` runs them too.

import { defineConfig } from "@playwright/test";

export default defineConfig({ testDir: "unit", reporter: "list" });
