import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const PROGRAMS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

function usualPlaces() {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": PROGRAMFILES_X86 } = process.env;
  const onPath = PATH.split(delimiter).flatMap((dir) => PROGRAMS.map((name) => join(dir, name)));
  const mac = ["/Applications", join(homedir(), "Applications")].flatMap((dir) =>
    ["Google Chrome", "Chromium"].map((name) => join(dir, `${name}.app/Contents/MacOS`, name)),
  );
  const windows = [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((dir) =>
      ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].map((program) =>
        join(dir, program),
      ),
    );
  return [...onPath, ...mac, ...windows, chromium.executablePath()];
}

const installed = () => usualPlaces().find((path) => existsSync(path));

function run(command, ...args) {
  return spawnSync(command, args, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

function installFromDebian() {
  if (!existsSync("/usr/bin/apt-get")) return undefined;
  // "sudo -n" fails rather than wait for a password.
  const aptGet = process.getuid() === 0 ? ["apt-get"] : ["sudo", "-n", "apt-get"];
  run(...aptGet, "update", "-qq");
  run(...aptGet, "install", "-y", "-qq", "--no-install-recommends", "chromium");
  return installed();
}

function installFromPlaywright() {
  run(process.execPath, "node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium");
  return installed();
}

/** The path of Chromium or Chrome, which is installed if need be. Throws rather than let the tests be skipped. */
export function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH is "${chosen}", but there is no such file.`);
  let path = chosen || installed();
  if (path) return path;
  console.log("The browser tests need Chromium or Chrome, and found neither. Installing Chromium.");
  path = installFromDebian() ?? installFromPlaywright();
  if (path) return path;
  throw new Error(
    "Could not install Chromium. Install Chromium or Chrome, or set CHROME_PATH to its program.",
  );
}
