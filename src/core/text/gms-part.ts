/** Opens the end of a row that the players are not told. */
export const FOR_THE_GM = " — For the GM: ";

const GM = String.raw`[*_]*[DG]M(?: notes?| only)?[*_]*:`;
/** Each captures what stays: "(GM: …)", a sentence that opens with "DM note:", and a rumour's "(False)" or "(T)". */
const GMS_PARTS = [
  new RegExp(String.raw`()${FOR_THE_GM}.*?(?= — Duration: |$)`, "g"),
  new RegExp(String.raw`() ?[([]${GM}(?:\([^()]*\)|\[\[[^[\]]*\]\]|[^)\]])*[)\]]?`, "g"),
  new RegExp(String.raw`(^|[.!?;]) ?${GM}.*| — ${GM}.*`),
  /() [*_]*[([](?:true|false)[)\]][*_.]*(?= — |$)/gi,
  /([.!?"”]) [*_]*[([][TF][)\]][*_]*(?= — |$)/g,
];

export function withoutGmsPart(text: string): string {
  return GMS_PARTS.reduce((rest, part) => rest.replace(part, "$1"), text);
}

/** The row as it reads with its columns only joined. */
export function withGmsPartUnmarked(text: string): string {
  return text.replace(new RegExp(String.raw`${FOR_THE_GM}(?:[\w /]*(?:[Tt]rue|[Ff]alse)\? )?`, "g"), " — ");
}
