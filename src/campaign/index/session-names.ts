import { noteName } from "../../core/text/links";

export function isNamedForSession(path: string): boolean {
  return /session|\d{4}-\d\d-\d\d/i.test(noteName(path));
}

/** Looser: "Episode 12", "12.03.2025", or any note that is filed as a session. */
export function mayBeSession(path: string): boolean {
  return /\d/.test(noteName(path)) || /session/i.test(path);
}
