import { foldName } from "../text/names";
import type { Fields } from "./fields";

/** A file's name as an export writes it, and any number of a kind: "war-priest-mpmm 2". */
const SLUG = /^(?:.*\/)?([a-z\d-]+)( \d+)?$/;

/** A caster's name for reading. An exported note gives way to the name or alias that it was made from. */
export function shownName({ name, sheet }: { name: string; sheet?: Fields }): string {
  const [, slug, number = ""] = SLUG.exec(name) ?? [];
  if (!slug || !sheet) return name;
  const isSource = (alias: string): boolean => {
    const words = foldName(alias).match(/[a-z\d]+/g) ?? [];
    return `${slug}-`.startsWith(`${words.join("-")}-`);
  };
  const alias = [...sheet.items("name"), ...sheet.items("aliases")].find(isSource);
  return alias ? alias + number : name;
}
