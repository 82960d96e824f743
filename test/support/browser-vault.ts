import { existsSync, readFileSync } from "node:fs";
import type { Quirks } from "../host/quirks";

export interface FakePlugin {
  id: string;
  name?: string;
  /** CommonJS that exports the plugin's class. */
  main: string;
  styles?: string;
}

export interface Options {
  /** The text of each file, by path. */
  notes?: Record<string, string>;
  /** The plugin's data.json. A string is stored as it is, so it can be corrupt. */
  data?: unknown;
  viewport?: "tablet" | "phone" | { width: number; height: number };
  theme?: "light" | "dark";
  /** A community theme's CSS. */
  themeStyles?: string;
  /** A touch screen, and the mobile app's Platform flags and sizes. */
  touch?: boolean;
  /** Device pixels per CSS pixel, for sharper screenshots. */
  scale?: number;
  quirks?: Partial<Quirks>;
  /** The user has only now switched the plugins on, so onUserEnable runs. */
  justInstalled?: boolean;
  /** False installs the plugin under test but leaves it off. */
  enabled?: boolean;
  /** Other plugins, which load before the one under test. */
  plugins?: FakePlugin[];
  /** Takes the place of the built main.js. */
  plugin?: FakePlugin;
}

function builtPlugin() {
  if (!existsSync("main.js")) throw new Error('There is no main.js. Run "npm run build" first.');
  const read = (name) => readFileSync(name, "utf8");
  return { ...JSON.parse(read("manifest.json")), main: read("main.js"), styles: read("styles.css") };
}

/** The files of a vault with the plugins installed, and how the host should start on it. */
export function vaultFor({
  notes = {},
  data,
  plugins = [],
  plugin = builtPlugin(),
  enabled = true,
  theme = "light",
  themeStyles,
  quirks = {},
  justInstalled,
}: Options) {
  const files = new Map(Object.entries(notes));
  for (const { main, styles = "", ...manifest } of [...plugins, plugin]) {
    const dir = `.obsidian/plugins/${manifest.id}`;
    files.set(`${dir}/manifest.json`, JSON.stringify({ name: manifest.id, version: "1.0.0", ...manifest }));
    files.set(`${dir}/main.js`, main).set(`${dir}/styles.css`, styles);
  }
  const dataPath = `.obsidian/plugins/${plugin.id}/data.json`;
  if (data !== undefined) files.set(dataPath, typeof data === "string" ? data : JSON.stringify(data));
  const ids = [...plugins, ...(enabled ? [plugin] : [])].map(({ id }) => id);
  return {
    files,
    pluginId: plugin.id,
    dataPath,
    setup: { plugins: ids, theme, themeStyles, quirks: { ...quirks }, justInstalled },
  };
}
