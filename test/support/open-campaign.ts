import { campaignApi } from "../../src/campaign/api/api";
import { Campaigns } from "../../src/campaign/campaigns";
import type { Device } from "../../src/campaign/ports";
import type { Games } from "../../src/campaign/state/config";
import { MemoryStore } from "./memory-store";
import { random } from "./randomness";

/** The real use cases over notes in memory. `notes` shows each write, and takes a user's edits. */
export async function openCampaign(
  initial: Record<string, string>,
  { games, device }: { games?: Games; device?: Partial<Device> } = {},
) {
  const store = new MemoryStore(initial);
  const campaigns = new Campaigns(
    store,
    {
      mark: "t0",
      now: () => Date.now(),
      random,
      sessionNote: () => undefined,
      ...device,
    },
    undefined,
    games,
  );
  await campaigns.noteCache.refresh();
  return { campaign: campaignApi(campaigns), notes: store.notes, campaigns, store };
}
