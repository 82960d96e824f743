import type { VNode } from "preact";
import { formatGp, type Holding } from "../../campaign/reports/prep";
import { unlink } from "../../core/text/links";
import { counted } from "../../core/text/words";

/** What a component is and, if it is someone's, how far their stock of it goes. */
export function StockLabel({ holding, isOwned }: { holding: Holding; isOwned: boolean }): VNode {
  const { item, spells, stock } = holding;
  return (
    <>
      <strong>{item}</strong>{" "}
      {isOwned && spells.length > 0 && (
        <span class={stock > 0 ? "magic-cast-hint" : "magic-cast-lacking"}>{castingsLeft(holding)}</span>
      )}
      <div class="magic-cast-hint">{describe(holding)}</div>
    </>
  );
}

function castingsLeft({ material, stock }: Holding): string {
  if (stock <= 0) return "none left";
  if (material?.usedUp === false) return "not used up";
  return material?.reusable ? "reusable" : `${counted(stock, "casting")} left`;
}

function describe({ item, spells, material }: Holding): string {
  if (spells.length === 0) return "";
  const facts = [
    material && unlink(material.text).replace(/\.$/, ""),
    material?.gp && formatGp(material.gp),
    (!material || material.unknown) && "not researched yet",
    spells.some((spell) => spell !== item) && `for ${spells.join(", ")}`,
  ];
  return facts.filter(Boolean).join(" · ");
}
