import { seededRoller } from "../../core/dice/seeded";
import { stock } from "../../core/engine/actions/counts";
import { rollOnTable } from "../../core/engine/actions/roll";
import { passTime } from "../../core/engine/actions/time";
import { Fields } from "../../core/engine/fields";
import { BONUS_KEY, FORCE, SECRET, SEED } from "../../core/engine/keys";
import { dictated, type Answerer } from "../../core/procedure/run";
import { formatDie } from "../../core/tables/table";
import { unlink } from "../../core/text/links";
import { didYouMean } from "../../core/text/names";
import { Refusal } from "../../core/text/refusal";
import { counted } from "../../core/text/words";
import { anchorOf, requireClosed } from "../../markdown/blocks";
import type { Spot } from "../../markdown/insertion";
import { outline } from "../../markdown/outline";
import { readRequest, writtenIn } from "../../markdown/request";
import { CAST_BLOCK } from "../block-kinds";
import { planUnasked } from "../state/plan";
import { amend } from "../write/amend";
import { redo } from "../write/redo";
import type { Campaign as CampaignApi, Options } from "./types";
import type { Campaigns } from "../campaigns";
import { record, type Result } from "../write/record";
import type { CampaignSnapshot } from "../state/campaign";
import { describeProblem } from "../problem";
import { checkCampaign } from "../reports/check";
import { recapOf } from "../reports/recap";
import { statusOf } from "../reports/status";
import { stateOf } from "./state";
import { undoLatest } from "../write/undo";
import { exactChances } from "./exact-chances";
import { campaignAt, namingMissingNote } from "./missing-notes";
import { optionsOf, requireAmendment, requireSecrecy, type Method } from "./options";

/** The public API, over the same use cases as the UI. With no note, it follows the last one that it wrote to. */
export function campaignApi(campaigns: Campaigns, notePath?: string): CampaignApi {
  let lastWritten: string | undefined;

  const current = (): ReturnType<Campaigns["of"]> =>
    typeof notePath === "string" ? campaignAt(campaigns, notePath) : campaigns.of(lastWritten);
  const snapshot = async (request?: Fields): Promise<CampaignSnapshot> => (await current()).snapshot(request);
  const answerer = (request: Fields, { seed, dice = [], choices = [] }: Options): Answerer =>
    dictated(dice, choices, seededRoller(seed ?? request.get(SEED) ?? campaigns.newSeed()));

  async function perform(method: Method, request: Fields, args: readonly unknown[]): Promise<Result> {
    const options = optionsOf(method, args);
    requireSecrecy(method, args[0], request);
    return write(request, options);
  }

  async function write(request: Fields, options: Options, spot: Spot = { after: "end" }): Promise<Result> {
    const path = options.note ?? (await campaigns.sessionNote());
    const { id, outcome, markdown } = await namingMissingNote(campaigns, path, async () => {
      if (notePath !== undefined && (await campaigns.of(path)) !== (await current()))
        throw new Refusal(`${path} is not in the same campaign as ${notePath}.`);
      return record(campaigns, { request: writtenIn(request, path), path, spot }, answerer(request, options));
    });
    lastWritten = path;
    return { id, outcome, markdown };
  }

  return {
    cast: async (request, ...args) => perform("cast", readRequest(request), args),
    advance: (span, ...args) => perform("advance", Fields.of({ action: passTime.id, span }), args),
    stock: (caster, item, count, ...args) =>
      perform("stock", Fields.of({ action: stock.id, caster, item, count: String(count) }), args),

    async roll(table, ...args) {
      const { bonus, secret, ...options } = optionsOf("roll", args);
      const keys = { [BONUS_KEY]: bonus?.toString(), [SECRET.key]: secret ? "yes" : undefined };
      return write(Fields.of({ action: rollOnTable.id, table, ...keys }), options);
    },

    async castBlock(path, index, ...args) {
      const options = optionsOf("castBlock", args);
      if (!campaigns.hasNote(path)) throw new Refusal(`The note ${path} does not exist.`);
      const note = outline(await campaigns.readNote(path));
      const blocks = note.fences.filter(({ language }) => language === CAST_BLOCK);
      const block = blocks[index];
      if (!block)
        throw new Refusal(`${path} has ${counted(blocks.length, "cast block")}, so none is number ${index}.`);
      const request = readRequest(requireClosed(block).body);
      requireSecrecy("castBlock", args[0], request);
      return write(request, { ...options, note: path }, { after: "block", block: anchorOf(note, block) });
    },

    async undo(...args) {
      const { force = false, id } = optionsOf("undo", args);
      return undoLatest(campaigns, await current(), force, typeof id === "string" ? id : undefined);
    },

    redo: async () => void (await redo(campaigns, await current())),

    async amend(id, ...args) {
      const options = optionsOf("amend", args);
      const { request = "", answers, today, force } = options;
      const keys = readRequest(request);
      requireSecrecy("amend", args[0], keys);
      requireAmendment(args[0], options);
      return amend(campaigns, await current(), {
        id,
        request: (present) => present.with(keys.values),
        answers,
        answerer: answerer(new Fields(), options),
        today,
        force: force ?? keys.get(FORCE),
      });
    },

    async odds(text) {
      const request = readRequest(text);
      return exactChances(planUnasked(await snapshot(request), request));
    },

    state: async (...args) => stateOf(await snapshot(), optionsOf("state", args)),
    recap: async (...args) =>
      recapOf(campaigns, await snapshot(), { kind: optionsOf("recap", args).players ? "players" : "story" }),

    async check() {
      const campaign = await current();
      const problems = await checkCampaign(campaigns, campaign);
      return problems.map(({ path = campaign.path, line, message }) => ({ path, line, message }));
    },

    async table(link) {
      const table = (await snapshot(Fields.of({ table: link }))).table(link.trim());
      const { rows, problems = [] } = table;
      return {
        die: formatDie(table),
        rows: rows.map(({ from, to, text }) => ({ from, to, text })),
        problems: problems.map(describeProblem),
      };
    },

    async spell(name) {
      const world = await snapshot(Fields.of({ spell: name }));
      const books = [world.game, ...world.games].map(({ id }) => world.spellbook(id));
      const spell = books.map((book) => book.findListed(name)).find(Boolean);
      if (!spell)
        throw new Refusal(`No spell '${unlink(name)}'.${didYouMean(unlink(name), books[0]?.names ?? [])}`);
      const {
        level,
        school,
        ritual,
        concentration,
        material,
        classes,
        duration,
        range,
        problems = [],
      } = spell;
      return {
        name: spell.name,
        level,
        school,
        ritual,
        concentration,
        material,
        classes: [...classes],
        duration,
        range,
        problems: problems.map(({ message }) => message),
      };
    },

    async caster(name) {
      const world = await snapshot(Fields.of({ caster: name }));
      const caster = world.caster(name);
      const { classes, ability, modifier, saveDc, spells, problems = [] } = statusOf(caster, world);
      return {
        name: caster.name,
        classes: { ...classes },
        ability,
        modifier,
        saveDc,
        spells: [...spells],
        problems: problems.map(({ message }) => message),
      };
    },
  };
}
