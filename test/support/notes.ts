// The text of notes, for tests in Node and in the browser.
import { stringify } from "yaml";

export const block = (language: string, ...lines: string[]) =>
  ["```" + language, ...lines, "```\n"].join("\n");
export const properties = (...lines: string[]) => ["---", ...lines, "---\n"].join("\n");
export const propertiesOf = (values: object) => `---\n${stringify(values)}---\n`;
