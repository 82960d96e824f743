import { TONES, type Tone } from "../../core/engine/report";
import { unlink } from "../../core/text/links";
import { unquoted } from "../inert";

export const FORMAT_VERSION = 1;
export const TAG = "#magic-cast";

/** What an entry's callout carries after the pipe: `miscast v1-mjk3f9x2-a7q4k9 odd`. */
export interface Metadata {
  outcome: string;
  tone: Tone;
  secret: boolean;
  /** Absent, with the id, from an entry that was typed by hand. */
  version?: number;
  id?: string;
}

/** The stamp orders entries. The suffix keeps apart those that two devices make in one instant. */
export function entryId(stamp: number, suffix: string): string {
  return `${stamp.toString(36)}-${suffix}`;
}

export function stampOf(id: string): number {
  return parseInt(id, 36);
}

export function writeMetadata({ outcome, tone, secret, id }: Metadata): string {
  return `${outcomeWord(outcome)} v${FORMAT_VERSION}-${id} ${tone}${secret ? " secret" : ""}`;
}

export function outcomeWord(outcome: string): string {
  return outcome.toLowerCase().replace(/[^a-z]+/g, "-");
}

/** An entry's title as a reader sees it. */
export function plainTitle(title: string): string {
  return unquoted(`"${unlink(title)}"`);
}

export function readMetadata(text: string): Metadata {
  const [outcome = "", ...words] = text
    .trim()
    .toLowerCase()
    .split(/[\s|,]+/);
  const [, version, id] = /(?:^|\s)v(\d+)\b(?:-([0-9a-z]{1,10}-[0-9a-z]+)(?:\s|$))?/.exec(text) ?? [];
  return {
    outcome: /^v\d+-/.test(outcome) ? "" : outcome,
    tone: TONES.find((tone) => words.includes(tone)) ?? "plain",
    secret: outcome === "secret" || words.includes("secret"),
    version: version === undefined ? undefined : Number(version),
    id,
  };
}

/** The link that opens an entry's title, if its caster has a note. */
export function casterLinkIn(title: string): string | undefined {
  return /^\[\[[^[\]]+\]\]/.exec(title)?.[0];
}
