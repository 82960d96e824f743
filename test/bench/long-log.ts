import { openCampaign } from "../support/open-campaign";
import { CAST, emptyVault, longLog, SESSION } from "./big-vault";
import { inTurns, median, milliseconds, report, round } from "./measure";

/** Casts at the end of one running log, and undoes them. Each is followed by the reading that a redraw would make. */
export async function log() {
  const samplers = [];
  for (const entries of [200, 2000]) {
    const { campaign } = await openCampaign({ ...emptyVault(), [SESSION]: await longLog(entries) });
    const cast = () => campaign.cast(CAST, { note: SESSION, choices: ["no"] });
    const tenTimes = (work) => async () => {
      const times = [];
      for (let turn = 0; turn < 10; turn++)
        times.push(await milliseconds(() => work().then(() => campaign.state())));
      return median(times);
    };
    samplers.push(
      tenTimes(cast),
      tenTimes(() => campaign.undo()),
    );
  }
  const [shortCast, shortUndo, longCast, longUndo] = await inTurns(25, ...samplers);
  for (const [what, long, short] of [
    ["A cast", longCast, shortCast],
    ["An undo", longUndo, shortUndo],
  ]) {
    const detail = `${round(long)} ms and ${round(short)} ms`;
    report(`${what} in a log of 2,000 entries against 200`, long / short, 3, "×", detail);
  }
}
