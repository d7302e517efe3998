import { defineConfig } from "@playwright/test";

const { CHROMIUM, FIREFOX } = process.env;

const chromium = {
  name: "chromium",
  use: { hasTouch: true, launchOptions: { executablePath: CHROMIUM || undefined } },
};

// From 1.65 Playwright sends a command that Firefox 157 lacks, so both are pinned.
const firefox = {
  name: "firefox",
  grep: /@main/,
  // Playwright's BiDi support is experimental.
  retries: 1,
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: { executablePath: FIREFOX, downloadsPath: `test-results/downloads-${process.pid}` },
  },
};

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "dot",
  // Only the offline tests want a service worker; elsewhere it would hide requests from them.
  use: { viewport: { width: 390, height: 844 }, serviceWorkers: "block" },
  projects: FIREFOX ? [chromium, firefox] : [chromium],
});
