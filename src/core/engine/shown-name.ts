import { foldName } from "../text/names";
import type { Fields } from "./fields";

/** A file's name as an export writes it, and any number of a kind: "war-priest-mpmm 2". */
const SLUG = /^(?:.*\/)?([a-z\d-]+)( \d+)?$/;

interface Named {
  name: string;
  sheet?: Fields;
}

/** A caster's name for reading. An exported note gives way to the name or alias that it was made from. */
export function shownName({ name, sheet }: Named): string {
  // One of several stat blocks is named with the note that holds them: "Shaman (Ambush) 2".
  if (sheet?.source && name.startsWith(`${sheet.source} (`))
    return sheet.source + name.slice(name.lastIndexOf(")") + 1);
  const [, slug, number = ""] = SLUG.exec(name) ?? [];
  // One of several creatures is named with its folder, if its note has a namesake.
  const short = sheet?.source ? name.replace(/^.*\/(?=.* \d+$)/, "") : name;
  if (!slug || !sheet) return short;
  const isSource = (alias: string): boolean => {
    const words = foldName(alias).match(/[a-z\d]+/g) ?? [];
    return `${slug}-`.startsWith(`${words.join("-")}-`);
  };
  const alias = [...sheet.items("name"), ...sheet.items("aliases")].find(isSource);
  return alias ? alias + number : short;
}

/** A sentence that opens with a caster's name, for reading. */
export function withShownName(sentence: string, caster: Named | undefined): string {
  const written = caster && [caster.name, `"${caster.name}"`].find((name) => sentence.startsWith(name));
  const rest = written ? sentence.slice(written.length) : "";
  return caster && /^[ ':]/.test(rest) ? shownName(caster) + rest : sentence;
}
