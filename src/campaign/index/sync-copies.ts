import { withoutExtension } from "../../core/text/links";

/** What Dropbox, Obsidian Sync, Nextcloud, Syncthing and OneDrive add to the loser of a conflict. */
const CONFLICT =
  /(?: ?[([][^/]*conflict[^/]*[)\]]|[. _-](?:sync-)?conflict(?:ed)?\b[^/]*|-(?:DESKTOP|LAPTOP)-[\w-]+)$/i;
/** What iCloud and Google Drive add, and so does anyone who duplicates a note on purpose. */
const DUPLICATE = /(?: \d{1,2}| ?\(\d{1,2}\)|(?: -)? copy(?: \d+)?)$/i;

/** The path that a note would have if it were a copy of another, with how sure its name makes that. */
export function copiedFrom(path: string): { path: string; isCertain: boolean } | undefined {
  const stem = withoutExtension(path);
  const conflict = CONFLICT.exec(stem);
  const suffix = conflict ?? DUPLICATE.exec(stem);
  return suffix
    ? { path: stem.slice(0, suffix.index) + path.slice(stem.length), isCertain: !!conflict }
    : undefined;
}
