import type { Fields } from "../../../core/engine/fields";
import type { Caster, World } from "../../../core/engine/game";
import type { Spell } from "../../../core/engine/spell";
import { COMPONENT } from "../../../core/ledger/changes";
import { foldName } from "../../../core/text/names";
import { PAY, SAVE_DC } from "../keys";
import { spellbookOf } from "../spells/catalogue";

/** For each level from a cantrip's. */
const SAVE_DCS = [13, 13, 13, 15, 15, 17, 17, 18, 18, 19];

/** A scroll has its own save DC and attack bonus, whoever reads it. Nothing for any other cast, or if it gives a DC. */
export function scrollNumbers(
  request: Fields,
  level: number,
): { saveDc: number; attack: number } | undefined {
  const saveDc = SAVE_DCS[level];
  if (!saveDc || foldName(request.get(PAY) ?? "") !== "scroll" || request.has(SAVE_DC.key)) return undefined;
  return { saveDc, attack: saveDc - 8 };
}

/** Their stock of a spell's scrolls, under any name of the spell. */
export function scrollsOf(
  caster: Caster,
  spell: Spell,
  world: World,
): { item: string; count: number } | undefined {
  const book = spellbookOf(caster, world);
  return world.ledger
    .account(caster)
    .items(COMPONENT)
    .find(({ item, count }) => {
      const name = count > 0 && /^scroll of (.+)/i.exec(item)?.[1];
      return name && foldName(book.find(name)?.name ?? name) === foldName(spell.name);
    });
}
