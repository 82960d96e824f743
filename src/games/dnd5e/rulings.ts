import { splitList, unlink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { Refusal } from "../../core/text/refusal";
import { excerpt } from "../../core/text/words";
import type { Fields } from "../../core/engine/fields";
import type { World } from "../../core/engine/game";
import { choicesInput, flagInput, listInput, type About, type Input } from "../../core/engine/inputs";
import { FREE, OPTIONS, RULES, type Option } from "./keys";
import { EDITION } from "./spells/edition";

/** What a campaign's note decides. Spells and items are keyed by their folded names. */
interface Rulings {
  rules: readonly Option[];
  ownLevel: boolean;
  freeReplacesDangerous: boolean;
  keepMaterials: boolean;
  safeItems: boolean;
  highMaterials: boolean;
  trackSpells: boolean;
  quietCantrips: boolean;
  materials: ReadonlyMap<string, string>;
  sharedItems: ReadonlyMap<string, string>;
  reusable: ReadonlySet<string>;
}

const DEFAULT_RULES: readonly Option[] = ["weird", "dangerous"];

export const CAMPAIGN_RULES = choicesInput(
  {
    key: "magic-rules",
    label: "Rules",
    usual: DEFAULT_RULES.join(", "),
    meanings: {
      weird: "a spell may leave a strange mark on its caster or the place.",
      rare: "materials are scarce, and each cast uses them up.",
      dangerous: "each levelled spell takes a test, and can miscast.",
      free: "a caster may gamble on a spell that they have not prepared, or have no slot for.",
    },
  },
  OPTIONS,
);
const OWN_LEVEL = flagInput({ key: "magic-own-level", label: "Upcast spells are tested at their own level" });
const FREE_REPLACES = flagInput({
  key: "magic-free-replaces-dangerous",
  label: "A Free Magic check replaces the spellcasting test",
});
const KEEP_MATERIALS = flagInput({ key: "magic-keep-materials", label: "A failed cast keeps its materials" });
const SAFE_ITEMS = flagInput({
  key: "magic-safe-items",
  label: "Items and scrolls skip Weird and Dangerous Magic",
});
const HIGH_MATERIALS = flagInput({
  key: "magic-high-materials",
  label: "Every spell of level 6 and up needs a material",
});
const TRACK_SPELLS = flagInput({
  key: "magic-track-spells",
  label: "Spells that last become effects",
  usual: "yes",
});
const QUIET_CANTRIPS = flagInput({
  key: "magic-quiet-cantrips",
  label: "Leave uneventful cantrips out of the note",
});
const MATERIALS = pairsInput({ key: "magic-materials", label: "Other materials" }, "Fireball: a live coal");
const SHARED_ITEMS = pairsInput(
  { key: "magic-shared-items", label: "Items that spells share" },
  "Diamond: Revivify, Raise Dead",
);
const REUSABLE = listInput({ key: "magic-reusable", label: "Reusable materials", hint: "Items or spells." });

export const RULINGS = [
  CAMPAIGN_RULES,
  TRACK_SPELLS,
  EDITION,
  QUIET_CANTRIPS,
  OWN_LEVEL,
  FREE_REPLACES,
  KEEP_MATERIALS,
  SAFE_ITEMS,
  HIGH_MATERIALS,
  MATERIALS,
  SHARED_ITEMS,
  REUSABLE,
];

const read = new WeakMap<Fields, Rulings>();

export function rulingsOf({ rulings: fields }: World): Rulings {
  const rulings = read.get(fields) ?? {
    rules: fields.get(CAMPAIGN_RULES) ?? DEFAULT_RULES,
    ownLevel: fields.get(OWN_LEVEL) ?? false,
    freeReplacesDangerous: fields.get(FREE_REPLACES) ?? false,
    keepMaterials: fields.get(KEEP_MATERIALS) ?? false,
    safeItems: fields.get(SAFE_ITEMS) ?? false,
    highMaterials: fields.get(HIGH_MATERIALS) ?? false,
    trackSpells: fields.get(TRACK_SPELLS) ?? true,
    quietCantrips: fields.get(QUIET_CANTRIPS) ?? false,
    materials: new Map(fields.get(MATERIALS)?.map(([spell, text]) => [foldName(spell), text])),
    sharedItems: new Map(
      fields
        .get(SHARED_ITEMS)
        ?.flatMap(([item, spells]) => splitList(spells).map((spell) => [foldName(spell), item] as const)),
    ),
    reusable: new Set(fields.get(REUSABLE)?.map((item) => foldName(unlink(item)))),
  };
  read.set(fields, rulings);
  return rulings;
}

/** The options in play: the request's, else the campaign's. */
export function rulesOf(request: Fields, world: World): readonly Option[] {
  const campaign = rulingsOf(world).rules;
  const rules = request.get(RULES);
  if (!rules) return campaign;
  return campaign.includes("free") && request.get(FREE) ? [...rules, "free"] : rules;
}

/** A list of "name: value" items. On one line, semicolons separate them. */
function pairsInput(about: About, example: string): Input<[string, string][]> {
  return {
    ...about,
    hint: `For example, ${example}.`,
    control: { kind: "text" },
    parse: (_, items) =>
      items
        .flatMap((item) => unlink(item).split(/;(?=[^;:]+:)/))
        .filter((item) => item !== "none")
        .map((item) => {
          const [, name, value] = /^\s*([^:]+):\s*(\S.*)$/s.exec(item) ?? [];
          if (name && value) return [name.trim(), value.trim()];
          throw new Refusal(`${about.key} must be something like '${example}', found '${excerpt(item)}'`);
        }),
  };
}
