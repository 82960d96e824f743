// Starts the host in the app's order: plugins, then the files, then the layout.
import { installDomHelpers } from "./api/dom-helpers";
import { Platform } from "./api/platform";
import { App } from "./app";
import { backstage } from "./backstage";
import { quirks } from "./quirks";
import "./styles/index.css";
import { Disk } from "./vault/disk";
import { installKeyboard } from "./workspace/keyboard";
import { restoreLayout } from "./workspace/layout";
import { prepareWindow } from "./workspace/windows";

async function start() {
  const { files, setup } = await (await fetch("/disk")).json();
  Object.assign(quirks, setup.quirks);
  installDomHelpers(window);
  const app = (window.app = new App(new Disk(new Map(files)), setup.name ?? "Vault"));
  const host = (window.host = backstage(app));
  prepareWindow(window, app.keymap);
  app.setTheme(setup.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));
  for (const kind of ["Mobile", "Tablet", "Phone"])
    document.body.toggleClass(`is-${kind.toLowerCase()}`, Platform[`is${kind}`]);
  if (Platform.isPhone) installKeyboard(document);
  if (setup.themeStyles)
    document.head.createEl("style", { text: setup.themeStyles, attr: { "data-theme": "" } });
  // A link that nothing follows must not take the page away.
  addEventListener(
    "click",
    (event) => event.target.closest?.("a[href]:not([download])") && event.preventDefault(),
  );

  const justInstalled = setup.justInstalled && !app.loadLocalStorage("host-layout");
  if (!justInstalled) for (const id of setup.plugins) await app.plugins.loadPlugin(id);
  app.vault.discoverFiles();
  app.metadataCache.restore();
  await restoreLayout(app, setup.startNote);
  await document.fonts.load("1em Inter");
  performance.mark("layout-ready");
  app.workspace.finishLayout();
  app.metadataCache.start();
  if (justInstalled) for (const id of setup.plugins) await app.plugins.enablePlugin(id);
  addEventListener("beforeunload", () => void host.quit());
}

window.hostStarted = start();
