import { defineConfig } from "@playwright/test";
import { CHROMIUM, PHONE } from "./support/chromium.js";

export default defineConfig({
  outputDir: "../../target/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { launchOptions: CHROMIUM, viewport: PHONE, locale: "en-US", actionTimeout: 10_000 },
});
