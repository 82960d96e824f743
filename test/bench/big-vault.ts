import { openCampaign } from "../support/open-campaign";

export const SESSION = "Tonight.md";
export const CAST = "caster: Mira\nspell: Fireball\nforce: yes";

const PROSE =
  "The road runs on between black pools, and the party argues about whose turn it is to pole the raft.";
const CASTERS = ["Mira", "Tobble", "Vesna"];
const SPELLS = ["Shield", "Web", "Fireball", "Ice Storm", "Cone of Cold", "Teleport"];

/** The casters, and an empty session note. */
export function emptyVault(): Record<string, string> {
  const sheet = "---\nclass: Wizard\nlevel: 15\nint: 18\n---\n";
  return { ...Object.fromEntries(CASTERS.map((name) => [`${name}.md`, sheet])), [SESSION]: "# Tonight\n" };
}

/** One session as the plugin really writes it: 23 casts under prose and blocks, an hour, and a long rest. */
async function playSession(seed: number) {
  const note = "Session.md";
  const { campaign, notes } = await openCampaign({ ...emptyVault(), [note]: "# Session\n" });
  for (let cast = 0; cast < 23; cast++) {
    const request = `caster: ${CASTERS[cast % 3]}\nspell: ${SPELLS[(cast + seed) % 6]}\nforce: yes`;
    const block = cast % 4 === 0 ? `\n\`\`\`magic-cast\n${request}\n\`\`\`\n` : "";
    notes.set(note, `${notes.get(note)}${PROSE}\n\n- ${PROSE}\n${block}`);
    await campaign.cast(request, { note, seed: `${seed}.${cast}`, choices: ["no"] });
  }
  await campaign.advance("1 hour", { note });
  await campaign.advance("long rest", { note });
  return notes.get(note)!;
}

let played: string[] | undefined;

/** Sessions of 25 entries each. Twenty played ones recur under new ids. */
async function sessionTexts(count: number) {
  played ??= await Promise.all(Array.from({ length: 20 }, (_, seed) => playSession(seed)));
  let stamp = Date.UTC(2025, 0);
  return Array.from({ length: count }, (_, index) =>
    played[index % 20].replace(/ v1-\w+-/g, () => ` v1-${(stamp++).toString(36)}-`),
  );
}

/** A whole campaign in one note. */
export async function longLog(entries: number) {
  return (await sessionTexts(entries / 25)).join("");
}

/** 10,000 notes, of which `sessions` hold 25 entries each. */
export async function bigVault(sessions = 200) {
  const notes = emptyVault();
  for (const [index, text] of (await sessionTexts(sessions)).entries())
    notes[`Sessions/Session ${index}.md`] = text;
  for (let index = Object.keys(notes).length; index < 10_000; index++) {
    const properties = index % 2 ? `---\ntype: place\naliases: [Site ${index}]\ntags: [lore]\n---\n` : "";
    notes[`Lore/${index % 50}/Place ${index}.md`] = properties + `${PROSE}\n\n`.repeat(20);
  }
  return notes;
}
