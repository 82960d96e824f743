import { Fields, type FieldValues } from "../../core/engine/fields";
import type { Caster, Game } from "../../core/engine/game";
import { isNpc, SHEET_NPC } from "../../core/engine/npc";
import type { Input } from "../../core/engine/inputs";
import { CALENDAR_RULINGS, calendarOf } from "../../core/engine/calendar-rulings";
import type { Table } from "../../core/tables/table";
import { noteName, withoutExtension } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { Refusal } from "../../core/text/refusal";
import { NONE, type Properties } from "../../markdown/properties";
import { writeBlock } from "../../markdown/request";
import { writeTable } from "../../markdown/tables/write-table";
import { EFFECTS_BLOCK } from "../block-kinds";
import type { Campaigns } from "../campaigns";
import type { CampaignSnapshot } from "../state/campaign";
import { folderOf } from "../index/note-index";
import { isNamedForSession } from "../index/session-names";
import { PARTY } from "../state/config";
import { createNote, createReference, setProperty } from "./notes";

const NOT_IN_A_NAME = /[\\/:*?"<>|#^[\]]|^\./;

/**
 * Makes a folder with the campaign's note, and `movingIn` go into it. Gives the session note's path: the one of those
 * that is named for a session and has the latest entry, or else a first one.
 */
export async function setUpCampaign(
  campaigns: Campaigns,
  name: string,
  game: Game,
  values: FieldValues,
  movingIn: readonly string[] = [],
): Promise<string> {
  const folder = name.split("/").map(fileName).join("/");
  const title = folder.slice(folder.lastIndexOf("/") + 1);
  const rulings = propertiesFrom([...game.rulings, ...CALENDAR_RULINGS], values);
  calendarOf(Fields.of(values));
  const existing = (await campaigns.of(`${folder}/`)).path;
  if (folderOf(existing) === `${folder}/`)
    throw new Refusal(`${folder} is a campaign already: see ${existing}.`);
  const moves = movingIn.map(
    (path) => [path, path.startsWith(`${folder}/`) ? path : `${folder}/${noteName(path)}.md`] as const,
  );
  const taken = new Set([`${folder}/${title}.md`]);
  for (const [from, to] of moves) {
    if (taken.has(to) || (from !== to && campaigns.hasNote(to)))
      throw new Refusal(`${from} cannot move in, since there would be two of ${to}.`);
    taken.add(to);
  }

  const properties = { "magic-campaign": true, "magic-game": game.id, ...rulings };
  const body = [
    "Every note in this folder belongs to this campaign.",
    "",
    ...writeBlock(EFFECTS_BLOCK, {}),
    "",
  ];
  await createNote(campaigns, `${folder}/${title}.md`, body.join("\n"), properties);
  for (const [from, to] of moves) if (from !== to) await campaigns.store.move(from, to);
  const { entries } = await campaigns.snapshot(`${folder}/${title}.md`);
  const session =
    entries.filter(({ path }) => isNamedForSession(path)).at(-1)?.path ?? `${folder}/Session 1.md`;
  return campaigns.hasNote(session) ? session : createNote(campaigns, session, "");
}

/** The sheets and session notes that are in play with no campaign, and would be left outside a new one. */
export async function notesBeforeSetUp(campaigns: Campaigns, inPlay?: CampaignSnapshot): Promise<string[]> {
  const { casters, entries, sheetPath, campaign } = await campaigns.snapshot("");
  if (campaign.path || inPlay?.campaign.path) return [];
  // Another campaign may list those sheets in its party.
  const sheets = campaigns.hasCampaigns ? [] : casters.flatMap((caster) => sheetPath(caster) ?? []);
  return [...new Set([...sheets, ...entries.map(({ path }) => path)])];
}

export async function addCaster(
  campaigns: Campaigns,
  snapshot: CampaignSnapshot,
  name: string,
  values: FieldValues,
): Promise<string> {
  const { campaign, game, rulings } = snapshot;
  const namesake = casterNoteNamed(fileName(name), campaigns, snapshot);
  // A second note of that name would put the first one's entries in doubt.
  if (namesake)
    throw new Refusal(`${namesake} exists already, and was left as it is. Give the newcomer another name.`);
  const sheet = await unmarkedSheetNamed(fileName(name), snapshot);
  if (sheet)
    throw new Refusal(
      `${sheet} can cast as it stands. Pick it with Someone else, or give the newcomer another name.`,
    );
  const properties = { "magic-game": game.id, ...propertiesFrom(game.sheet, values) };
  const path = await createNote(campaigns, `${folderOf(campaign.path)}${fileName(name)}.md`, "", properties);
  // A campaign that lists its party would otherwise leave the newcomer out.
  const party = rulings.get(PARTY)?.filter((member) => member !== NONE);
  if (party) await setProperty(campaigns, campaign.path, PARTY.key, [...party, `[[${fileName(name)}]]`]);
  return path;
}

/** A note of this name that is marked as a caster's, or is listed in the party. */
function casterNoteNamed(name: string, campaigns: Campaigns, snapshot: CampaignSnapshot): string | undefined {
  const path = snapshot.sheetPath({ kind: "caster", name });
  if (!path) return undefined;
  const isMarked = campaigns.roleOf(path) === "caster" && noteName(path) === name;
  const isListed = foldName(noteName(path)) === foldName(name) && isPartySheet(path, snapshot);
  return isMarked || isListed ? path : undefined;
}

export function isPartySheet(path: string, { config }: CampaignSnapshot): boolean {
  return config.party.some((member) => config.casters.pathOf(member) === path);
}

/** A note of this name whose body is a character's sheet. */
async function unmarkedSheetNamed(name: string, snapshot: CampaignSnapshot): Promise<string | undefined> {
  const path = snapshot.sheetPath({ kind: "caster", name });
  if (!path || foldName(noteName(path)) !== foldName(name)) return undefined;
  await snapshot.config.casters.load(name);
  const caster = snapshot.readableCaster(name);
  return caster?.reading?.isTheirNote?.() && !isNpc(caster) ? path : undefined;
}

/** Lists the party in the campaign's note, with a newcomer. A property on their own note could change how it is read. */
export function addToParty(
  campaigns: Campaigns,
  { campaign, config }: CampaignSnapshot,
  path: string,
): Promise<void> {
  // Whole paths, so that a later namesake replaces nobody.
  const members = [...config.party, `[[${path}]]`].map((member) => member.replace(/\.md\]\]$/, "]]"));
  return setProperty(campaigns, campaign.path, PARTY.key, members);
}

/** Keeps an answer in the caster's note, making the note if they have none. */
export async function saveToSheet(
  campaigns: Campaigns,
  snapshot: CampaignSnapshot,
  caster: Caster,
  values: { key: string; text: string; game: Game },
): Promise<void> {
  const { key, text, game } = values;
  const path = snapshot.sheetPath(caster);
  const value = /^[+-]?\d+$/.test(text) ? Number(text) : text;
  if (path) return setProperty(campaigns, path, key, value);
  const properties = { "magic-game": game.id, [key]: value };
  await createNote(
    campaigns,
    `${folderOf(snapshot.campaign.path)}${fileName(caster.name)}.md`,
    "",
    properties,
  );
}

export function markAsNpc(campaigns: Campaigns, path: string): Promise<void> {
  return setProperty(campaigns, path, SHEET_NPC.key, true);
}

/** Writes a table out for editing, with any `remark` under it. Gives the note's path and a link to the table in it. */
export async function copyTable(
  campaigns: Campaigns,
  { campaign }: CampaignSnapshot,
  table: Table,
  remark = "",
): Promise<{ path: string; link: string }> {
  const name = table.name.split(NOT_IN_A_NAME).join(" ").replace(/ +/g, " ");
  const path = await createReference(
    campaigns,
    folderOf(campaign.path) + fileName(name),
    writeTable(table) + remark,
  );
  return { path, link: `[[${withoutExtension(path)}#^${table.id}]]` };
}

function fileName(name: string): string {
  const bad = NOT_IN_A_NAME.exec(name.trim())?.[0];
  if (bad) throw new Refusal(`A note's name cannot have '${bad}' there.`);
  if (!name.trim()) throw new Refusal("It needs a name.");
  return name.trim();
}

function propertiesFrom(inputs: readonly Input[], values: FieldValues): Properties {
  const fields = Fields.of(values);
  const given = inputs.filter(({ key }) => fields.has(key));
  return Object.fromEntries(given.map((input) => [input.key, propertyFor(input, fields)]));
}

/** Lists, flags and numbers are written as such, so that Obsidian gives each its proper editor. */
function propertyFor(input: Input, fields: Fields): unknown {
  const value = fields.get(input);
  if (Array.isArray(value) && value.length > 0) return value.map((item: unknown) => [item].flat().join(": "));
  const isPlain = input.control.kind === "flag" || input.control.kind === "number";
  return isPlain ? value : (fields.text(input.key)?.trim() ?? "");
}
