/** Opens a line that the players are not told. */
export const GMS_LINE = "For the GM: ";
/** Opens such an end of a row. */
export const FOR_THE_GM = ` — ${GMS_LINE}`;

const GM = String.raw`[*_]*(?:(?:Notes? f|F)or (?:the )?|Secret )?[DG]M(?:/[DG]M)?(?: notes?| only)?[*_]*`;
/** After a first word, or one such as "the" or "to", "GM:" is a part of the row's own sentence. */
const BEFORE_LABEL = String.raw`^|(?:[^\w\s*_/&]|[ /]/)[*_]* ?| (?!(?:the|an?|y?our|as|by|ask|to|f?or|and|of|per|from|with) )\w+[*_]* |\w (?=\*|[-–—] )`;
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
  /([.!?]["”]?) [*_]*(?:Secret[*_]*:|\((?:[Tt]rue|[Ff]alse)\)[*_]* (?!—)).*/,
  // Whether a rumour is true.
  new RegExp(
    String.raw`() [*_]*[([]${VERDICT}(?:[)\]][*_.]*(?= — |$)|(?::| [-–—] )${IN_BRACKETS}[*_]*)`,
    "gi",
  ),
  /([.!?"”]) [*_]*[([][TF][)\]][*_]*(?= — |$)/g,
  /(^|\): )[*_]*[([][TF][)\]][*_]* /,
  /()[*_]*\((?:True|False)\)[*_]* (?!—)/g,
  /(^|[:—] )[*_]*\((?:true|false)\)[*_]* (?=["“\p{L}])/giu,
];

export function withoutGmsPart(text: string): string {
  const open = GMS_PARTS.reduce((rest, part) => rest.replace(part, "$1"), text);
  return open === text ? text : open.trimEnd();
}

/** The row as it reads with its columns only joined. */
export function withGmsPartUnmarked(text: string): string {
  return text.replace(new RegExp(String.raw`${FOR_THE_GM}(?:[\w /]*(?:[Tt]rue|[Ff]alse)\? )?`, "g"), " — ");
}
