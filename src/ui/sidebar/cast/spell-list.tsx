import type { VNode } from "preact";
import { likelySpells } from "../../../campaign/reports/recent-casts";
import { statusOf } from "../../../campaign/reports/status";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import type { Caster, SpellMark } from "../../../core/engine/game";
import { spellbookFor } from "../../../core/engine/world";
import { foldName } from "../../../core/text/names";
import { ordinal } from "../../../core/text/words";
import { Icon } from "../../parts/controls";
import { describeResource, ResourceGauge } from "../../parts/resources";

/** The other marks are letters, which the style sheet draws. */
const ICONS: Partial<Record<SpellMark, string>> = {
  unprepared: "book-x",
  locked: "lock",
  "no materials": "flask-conical-off",
};

interface Props {
  snapshot: CampaignSnapshot;
  caster: Caster | undefined;
  chosen: string | undefined;
  choose: (spell: string) => void;
}

/** A caster's known and recent spells, by level where the game has levels, beside the slots that pay for them. */
export function SpellList({ snapshot, caster, chosen, choose }: Props): VNode {
  const book = spellbookFor(caster, snapshot);
  const chosenName = foldName(book.find(chosen ?? "")?.name ?? chosen ?? "");
  const resources = caster ? statusOf(caster, snapshot).resources : [];
  const spells = likelySpells(snapshot, caster, chosen).map((name) => {
    const spell = book.find(name);
    const isListed = spell?.school && Number.isInteger(spell.level);
    const level = isListed ? spell.level : caster?.game.levelOnSheet?.(name, caster, snapshot);
    const uses = caster?.game.usesOf?.(name, caster, snapshot);
    return { name, level, uses, marks: caster?.game.marksOn?.(name, caster, snapshot) ?? [] };
  });
  const slotLevels = resources.flatMap(({ spellLevel }) => spellLevel ?? []);
  // Sorting puts undefined last.
  const levels = [...new Set([...slotLevels, ...spells.map(({ level }) => level)])].sort();
  const marksInUse = [...new Set(spells.flatMap(({ marks }) => marks))];
  return (
    <div class="magic-cast-spells" role="group" aria-label="Spells">
      {levels.map((level) => (
        <div class="magic-cast-level" key={level ?? "other"}>
          {levels[0] !== undefined && (
            <div class="magic-cast-gutter">
              {level === undefined ? "Other" : level === 0 ? "At will" : ordinal(level)}
              {resources
                .filter(({ spellLevel }) => level !== undefined && spellLevel === level)
                .map((resource) => (
                  <ResourceGauge resource={resource} />
                ))}
            </div>
          )}
          <div class="magic-cast-chips">
            {spells
              .filter((spell) => spell.level === level)
              .map(({ name, marks, uses }) => (
                <button
                  key={name}
                  aria-pressed={foldName(name) === chosenName}
                  aria-description={
                    [...marks, ...(uses ? [describeResource(uses)] : [])].join(", ") || undefined
                  }
                  // Wide enough for the name on two lines.
                  style={{ flexBasis: `${name.length / 2}ch` }}
                  data-marks={marks.join(" ")}
                  onClick={() => choose(name)}
                >
                  {name}
                  <span class="magic-cast-marks">
                    {uses && (
                      <span
                        class="magic-cast-mark"
                        data-uses={`${uses.value}/${uses.base}`}
                        data-spent={uses.value < 1}
                        aria-hidden="true"
                      />
                    )}
                    {marks.map(drawMark)}
                  </span>
                </button>
              ))}
          </div>
        </div>
      ))}
      {caster && spells.length === 0 && (
        <p class="magic-cast-hint">No spells yet. Find one: once it is cast, it stays here.</p>
      )}
      <div class="magic-cast-key" aria-hidden="true">
        {marksInUse.map((mark) => (
          <span key={mark}>
            {drawMark(mark)} {mark}
          </span>
        ))}
      </div>
    </div>
  );
}

function drawMark(mark: SpellMark): VNode {
  const icon = ICONS[mark];
  return (
    <span class="magic-cast-mark" key={mark} data-mark={mark} aria-hidden="true">
      {icon && <Icon name={icon} />}
    </span>
  );
}
