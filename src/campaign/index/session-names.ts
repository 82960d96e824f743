import { noteName } from "../../core/text/links";

export function isNamedForSession(path: string): boolean {
  return saysSession(noteName(path)) || /\d{4}-\d\d-\d\d/.test(noteName(path));
}

/** The figure in "Mira (level 5)" or "Mira 5e" numbers no session, and nor does any in a sheet's name. */
const OTHER_FIGURES = /.*sheet.*|(?:level|lvl|nivel|niveau|stufe)[ _-]?\d+|\d+\w\w[ _-]level|5e\b/gi;

/** Looser: "Episode 12", "12.03.2025", or any note that is filed as a session. */
export function mayBeSession(path: string): boolean {
  return /\d/.test(noteName(path).replace(OTHER_FIGURES, "")) || saysSession(path);
}

/** "Session 4", and not a template, a page of ideas or session zero. */
export function isNumberedSession(path: string): boolean {
  return /\bsession[\W_]*0*[1-9]/i.test(noteName(path));
}

/** "GameSession3" does, and the rules for a ghost's possession do not. */
export function saysSession(text: string): boolean {
  return /session/i.test(text.replace(/(?:pos|ob)session/gi, ""));
}
