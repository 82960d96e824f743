// WebKitGTK over plain WebDriver. It is the nearest thing to an iPad's engine that runs on Linux.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";

const WAIT = { timeout: 20_000, interval: 50 };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page. A control goes by its label, or else by its words. */
function findControl(scope, pattern) {
  const nameOf = (el) => el.getAttribute("aria-label") ?? el.innerText.trim();
  const controls = [...document.querySelectorAll(`${scope} :is(button, .clickable-icon)`)];
  const control = controls.find((el) => el.checkVisibility() && new RegExp(pattern).test(nameOf(el)));
  control?.scrollIntoView({ block: "nearest" });
  return control ?? null;
}

export async function startWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn").catch(() => {
    throw new Error("There is no WebKitWebDriver. On Debian or Ubuntu, install webkit2gtk-driver.");
  });

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await vi.waitFor(() => send("GET", "/status"), WAIT);
  const { sessionId } = await send("POST", "/session", { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  const command = (path: string, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
  const evaluate = (work, ...args) =>
    command("execute/sync", { script: `return (${work})(...arguments)`, args });

  /** Waits until the control is there and takes the click, since a redraw can replace it at any time. */
  const tap = (scope: string, name: string | RegExp) =>
    vi.waitFor(async () => {
      const control = await evaluate(findControl, scope, name instanceof RegExp ? name.source : `^${name}$`);
      if (!control) throw new Error(`${scope} has no control named ${name}.`);
      await command(`element/${Object.values(control)[0]}/click`);
    }, WAIT);

  await command("window/rect", { width: 1180, height: 900 });
  return {
    evaluate,
    goTo: (url: string) => command("url", { url }),
    tap,
    screenshot: async () => Buffer.from(await send("GET", `/session/${sessionId}/screenshot`), "base64"),
    stop: () => send("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}
