/** Opens a line that the players are not told. */
export const GMS_LINE = "For the GM: ";
/** Opens such an end of a row. */
export const FOR_THE_GM = ` — ${GMS_LINE}`;

const GM = String.raw`[*_]*(?:For the )?[DG]M(?: notes?| only)?[*_]*`;
/** After "the" or "by", "GM:" is a part of the row's own sentence. */
const BEFORE_LABEL = String.raw`^|[^\w\s*_][*_]* ?|\b(?!(?:[Tt]he|an?|y?our|as|by|[Aa]sk) )\w+[*_]* `;
const IN_BRACKETS = String.raw`(?:\([^()]*\)|\[\[[^[\]]*\]\]|[^)\]])*[)\]]?`;
const VERDICT = "(?:(?:partly|partially|mostly|half)[- ])?(?:true|false)";

/** Each captures what stays. */
const GMS_PARTS = [
  new RegExp(String.raw`()${FOR_THE_GM}.*?(?= — Duration: |$)`, "g"),
  // "(GM: cursed)".
  new RegExp(String.raw`() ?[([]${GM}(?::| [-–—] )${IN_BRACKETS}`, "g"),
  // All that follows "DM note:", "(GM only)" or the mark of a secret callout.
  new RegExp(String.raw`(${BEFORE_LABEL})(?:[-–—] )?${GM}:.*`),
  /()(?: —)? ?(?:\([DG]M only\)|\\?\[!(?:secret|[dg]m|spoiler)\b).*/i,
  /([.!?]["”]?) [*_]*Secret[*_]*:.*/,
  // Whether a rumour is true.
  new RegExp(
    String.raw`() [*_]*[([]${VERDICT}(?:[)\]][*_.]*(?= — |$)|(?::| [-–—] )${IN_BRACKETS}[*_]*)`,
    "gi",
  ),
  /([.!?"”]) [*_]*[([][TF][)\]][*_]*(?= — |$)/g,
  /(^|\): )[*_]*[([](?:[TF]|[Tt]rue|[Ff]alse)[)\]][*_]* /,
];

export function withoutGmsPart(text: string): string {
  const open = GMS_PARTS.reduce((rest, part) => rest.replace(part, "$1"), text);
  return open === text ? text : open.trimEnd();
}

/** The row as it reads with its columns only joined. */
export function withGmsPartUnmarked(text: string): string {
  return text.replace(new RegExp(String.raw`${FOR_THE_GM}(?:[\w /]*(?:[Tt]rue|[Ff]alse)\? )?`, "g"), " — ");
}
