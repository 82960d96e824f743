import { withoutExtension } from "../../core/text/links";

/** What Dropbox, Obsidian Sync, Nextcloud and Syncthing add to the name of a conflicting copy. */
const CONFLICT = /(?: ?[([][^/]*conflict[^/]*[)\]]|[. _-](?:sync-)?conflict(?:ed)?\b[^/]*)$/i;
/** OneDrive adds the name of the computer. */
const COMPUTER = /-(?:[\w'’]+[ -])?(?:DESKTOP|LAPTOP|MacBook|iMac|Mac mini|iPad|iPhone|PC)\b[^/]*$/i;
/** What iCloud and Google Drive add, and so does anyone who duplicates a note on purpose. */
const DUPLICATE = /(?: \d{1,2}| ?\(\d{1,2}\)|(?: -)? copy(?: \d+)?)$|\bCopy of (?=[^/]+$)/i;

/** The path that a note would have if it were a copy of another, with how sure its name makes that. */
export function copiedFrom(path: string): { path: string; isCertain: boolean } | undefined {
  const stem = withoutExtension(path);
  const mark = [CONFLICT, COMPUTER, DUPLICATE].find((each) => each.test(stem));
  return mark && { path: stem.replace(mark, "") + path.slice(stem.length), isCertain: mark === CONFLICT };
}
