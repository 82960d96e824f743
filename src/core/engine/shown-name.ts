import { foldName } from "../text/names";
import type { Caster } from "./game";

/** A file's name as an export writes it, and any number of a kind: "war-priest-mpmm 2". */
const SLUG = /^(?:.*\/)?([a-z\d-]+)( \d+)?$/;

/** Their name for reading. An exported note gives way to the name or alias that it was made from. */
export function shownName({ name, sheet }: Caster): string {
  const [, slug, number = ""] = SLUG.exec(name) ?? [];
  const isSource = (alias: string): boolean =>
    `${slug}-`.startsWith(
      `${foldName(alias)
        .match(/[a-z\d]+/g)
        ?.join("-")}-`,
    );
  const alias = slug && ["name", "aliases"].flatMap((key) => sheet.items(key)).find(isSource);
  return alias ? alias + number : name;
}
