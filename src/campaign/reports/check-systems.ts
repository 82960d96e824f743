import { SYSTEM_BLOCK } from "../../games/custom/syntax/system";
import { outline } from "../../markdown/outline";
import type { Problem } from "../problem";
import type { Campaign } from "../state/campaign";
import { problemsOf } from "../state/systems";

/** The mistakes in a note's systems, whether or not anyone plays by them. */
export async function systemProblems(campaign: Campaign, path: string, text: string): Promise<Problem[]> {
  const fences = text.includes(SYSTEM_BLOCK) ? outline(text).fences : [];
  const problems: Problem[] = [];
  for (const { body, first } of fences.filter(
    ({ language, closed }) => language === SYSTEM_BLOCK && closed,
  )) {
    const { mistakes } = await (await campaign.snapshot()).config.systems.compile(path, body);
    problems.push(...problemsOf(mistakes, first + 1));
  }
  return problems;
}
