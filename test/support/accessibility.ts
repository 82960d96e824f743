import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Locator } from "playwright-core";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds wrong in a view. The colours of a main button are the app's own, so their contrast is let pass. */
export async function violationsIn(view: Locator): Promise<string[]> {
  await view.page().evaluate(`window.axe || (() => { ${AXE} })()`);
  const { violations, passes } = await view.evaluate((element) => {
    // By selector, since axe does not recognise an element that was made in another window.
    element.dataset.axe = "";
    return axe.run("[data-axe]").finally(() => delete element.dataset.axe);
  });
  if (!passes.some(({ id }) => id === "color-contrast")) throw new Error("Axe found no text to check.");
  return violations.flatMap(({ id, nodes }) =>
    nodes.flatMap(({ html }) =>
      id === "color-contrast" && /^<button class="mod-cta/.test(html) ? [] : `${id}: ${html}`,
    ),
  );
}
