import type { Fields } from "../../core/engine/fields";
import { casterOf, SPELL } from "../../core/engine/keys";
import { isNpc } from "../../core/engine/npc";
import type { Tone } from "../../core/engine/report";
import { isPresent } from "../../core/engine/world";
import { withoutDice } from "../../core/text/aloud";
import { asRefusal } from "../../core/text/refusal";
import { plainText } from "../../markdown/plain-text";
import type { Campaigns } from "../campaigns";
import { chancesOf, type FacetChances } from "../reports/chances";
import type { CampaignSnapshot } from "../state/campaign";
import { planIn } from "../state/plan";
import { isResult, playersHistory, recordsCast, type ToldEntry } from "./happenings";
import { openSnapshot, playersLedger } from "./players-ledger";
import { playersView, type View } from "./players-view";

/** All that the players' screen is given. */
export interface Screen extends View {
  result?: ShownResult;
  /** The cast that the GM is setting up for one of them. */
  cast?: { summary: string; odds: FacetChances[] };
}

export interface ShownResult {
  /** "Mira casts Fireball (3rd level)". */
  title: string;
  /** "miscast". */
  verdict?: string;
  tone: Tone;
  story: string[];
  phenomena: { text: string; severity?: string }[];
  rolls: { dice: { die: string; face: string }[]; label: string; total?: string }[];
}

interface ScreenOptions {
  /** How many entries to show, since the GM may be holding later ones back. */
  count: number;
  cast?: Fields;
}

const TABLE_ROLL = /^(.+?) \((?:[^()]*, )?(\d*d\d+): (\d+)\)/;
/** "= 11 against DC 13". */
const TOTAL = /\)[^:,]* = ([^=:.,]+)[^=]*$/;
const ROLL = /(\d*d\d+) \((\d+(?:, \d+)*)/g;

export async function screenOf(
  campaigns: Campaigns,
  snapshot: CampaignSnapshot,
  { count, cast }: ScreenOptions,
): Promise<Screen> {
  const view = playersView(snapshot, { count });
  const { entries } = playersLedger(snapshot, count);
  let result: ShownResult | undefined;
  // A roll whose whole result is hidden has nothing to show. A cast has its title.
  for (let index = entries.length - 1; index >= 0 && !result; index--) {
    const classified = entries[index]!;
    if (classified.isSecret || !isResult(classified.entry)) continue;
    const [happening] = await playersHistory(campaigns, snapshot, [classified]);
    if (happening && (happening.lines.length > 0 || recordsCast(classified.entry))) result = shown(happening);
  }
  // What is wrong with a request is for the GM's own preview to say.
  const odds =
    cast &&
    (await castOf(campaigns, openSnapshot(snapshot, count), cast).catch((error) => void asRefusal(error)));
  return { ...view, result, cast: odds };
}

function shown({ title, tone, lines }: ToldEntry): ShownResult {
  const of = (kind: string): typeof lines => lines.filter((line) => line.kind === kind);
  const [, headline = "", verdict] = /^(.*?)(?:: ([^:()]+))?$/.exec(plainText(title)) ?? [];
  const rolls = of("working").flatMap(({ text }) => {
    const [, table, die = "", face = ""] = TABLE_ROLL.exec(text) ?? [];
    if (table) return { dice: [{ die, face }], label: plainText(table) };
    if (lines.some((line) => line.kind !== "working" && line.text === withoutDice(text))) return [];
    const dice = [...text.matchAll(ROLL)].flatMap(([, die = "", faces = ""]) =>
      faces.split(", ").map((face) => ({ die: faces.includes(",") ? die.replace(/^\d+/, "") : die, face })),
    );
    return dice.length > 0
      ? { dice, label: plainText(text.replace(/:.*/, "")), total: TOTAL.exec(text)?.[1] }
      : [];
  });
  return {
    title: headline,
    verdict,
    tone,
    story: of("story").map(({ text }) => plainText(text)),
    phenomena: of("phenomenon").map(({ text, severity }) => ({ text: plainText(text), severity })),
    // A phenomenon stands above the arithmetic in the note, but is rolled after it.
    rolls: rolls.sort((a, b) => Number(/phenomenon/.test(a.label)) - Number(/phenomenon/.test(b.label))),
  };
}

/** Planned on the open entries, so that the odds betray no secret curse. A secret key shows nothing at all. */
async function castOf(
  campaigns: Campaigns,
  open: CampaignSnapshot,
  request: Fields,
): Promise<Screen["cast"]> {
  const caster = casterOf(request, open);
  const isSecret = request.all.some(({ key }) => key.startsWith("secret") && request.text(key) !== "no");
  const isTheirs = isPresent(caster, open) && !isNpc(caster, request);
  if (isSecret || !isTheirs || !request.has(SPELL.key)) return undefined;

  const plan = planIn(open, request);
  return { summary: plainText(plan.summary), odds: (await chancesOf(campaigns, plan)) ?? [] };
}
