import { defineConfig } from "@playwright/test";

const { CHROMIUM, FIREFOX } = process.env;

const chromium = {
  name: "chromium",
  // Only the offline tests want a service worker; elsewhere it would hide requests from them.
  use: { hasTouch: true, serviceWorkers: "block", launchOptions: { executablePath: CHROMIUM || undefined } },
};

// From 1.65 Playwright sends a command that Firefox 157 lacks, so both are pinned.
const firefox = {
  name: "firefox",
  grep: /@main/,
  use: { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: FIREFOX } },
};

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "dot",
  use: { viewport: { width: 390, height: 844 } },
  projects: FIREFOX ? [chromium, firefox] : [chromium],
});
