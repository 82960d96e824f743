import { propertiesOf } from "../api/frontmatter";
import { setIcon } from "../api/icons";

const ICONS = { number: "binary", boolean: "square-check", object: "list", string: "text" };

/** A read-only likeness of the Properties panel. */
export function drawProperties(el, yaml) {
  const panel = el.createDiv("metadata-container");
  panel.createDiv({ cls: "metadata-properties-heading", text: "Properties" });
  for (const [key, value] of Object.entries(propertiesOf(yaml) ?? {})) {
    const row = panel.createDiv("metadata-property");
    setIcon(row.createSpan("metadata-property-icon"), ICONS[typeof value]);
    row.createDiv({ cls: "metadata-property-key", text: key });
    row.createDiv({ cls: "metadata-property-value", text: [value ?? ""].flat().join(", ") });
  }
}
