import { planIn, record, type Order, type Recorded } from "../campaign/write/record";
import { FORCE } from "../core/engine/keys";
import type { Report } from "../core/engine/report";
import type { Answerer } from "../core/procedure/run";
import { noteName } from "../core/text/links";
import { messageOf, Refusal } from "../core/text/refusal";
import { writeTrial } from "../markdown/entries/write-entry";
import type { Desk } from "./context";
import { showUnwritten } from "./dialogs/unwritten";
import { orRefusal } from "./hooks";

/** Why a result was not written, and the one thing that the GM can try next. */
interface WayOut {
  why: string;
  label: string;
  order: Order;
}

/** Dice that have been rolled stay on screen until their entry is written, or the GM lets them go. */
export async function writeResult(
  desk: Desk,
  order: Order,
  report: Report,
  answerer: Answerer,
): Promise<Recorded | undefined> {
  try {
    return await record(desk.campaigns, order, answerer);
  } catch (error) {
    const way = await wayOut(desk, order, error);
    const isTaken = await showUnwritten(desk, way.why, writeTrial(report), way.label);
    return isTaken ? writeResult(desk, way.order, report, answerer) : undefined;
  }
}

async function wayOut({ campaigns }: Desk, order: Order, error: unknown): Promise<WayOut> {
  const again = { why: messageOf(error), label: "Try again", order };
  if (!(error instanceof Refusal)) return again;

  const { request, action } = order;
  const chronicle = await campaigns.of(order.path);
  const scene = await chronicle.scene(request);
  const plan = orRefusal(() => planIn(scene, request, action));
  if (plan instanceof Refusal) return again;
  if (plan.warnings?.length && !request.get(FORCE)) {
    const forced = { ...order, request: request.with({ [FORCE.key]: "yes" }) };
    return { why: plan.warnings.join(" "), label: "Write it anyway", order: forced };
  }

  // What is left is a place that cannot be found. In another campaign, the entry would cost someone else.
  const own = campaigns.library.currentPath(order.path);
  const path = campaigns.store.has(own) ? own : campaigns.device.sessionNote();
  if (path === undefined || (await campaigns.of(path)) !== chronicle) return again;
  if (path === own && order.spot.after === "end") return again;
  const moved: Order = { ...order, path, spot: { after: "end" } };
  return { why: again.why, label: `Write it at the end of ${noteName(path)}`, order: moved };
}
