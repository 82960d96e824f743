import { TABLE_ROLL, withoutDice } from "../../core/text/aloud";
import { TAG } from "../../markdown/entries/header";

const WORKING = '.callout[data-callout="magic-working"]';
/** What the fold needs of a change line, and a reader does not. */
const DETAILS = /; [\w -]+ ["“]| \(from [\w-]+\)/;
const WHEN = /^Day \d+, [\d:]+(?:, round \d+)?$/;
const BOOKKEEPING = /^Time passes: | marks ["“].*["”] as [a-z ]+$/;

/** Takes the bookkeeping out of a drawn entry, and puts its time in the title. The note itself is not touched. */
export function tidyEntry(callout: HTMLElement, content: HTMLElement): void {
  const when = content.find(`:scope > ${WORKING} > .callout-title`)?.textContent.trim();
  if (when && WHEN.test(when))
    callout.find(".callout-title-inner").createSpan({ cls: "magic-cast-when", text: when });
  for (const tag of content.findAll(`a.tag[href="${TAG}"]`)) tag.remove();

  const isTime = /\btime\b/.test(callout.dataset.calloutMetadata ?? "");
  for (const line of content.findAll("li")) {
    const text = line.textContent.trim();
    if (BOOKKEEPING.test(text) && (isTime || !text.startsWith("Time"))) line.remove();
    else rangesFrom(line, (words) => words.search(DETAILS))[0]?.deleteContents();
  }
  // A row with no dice in it has been told in the story already.
  for (const paragraph of content.findAll(`${WORKING} p`)) {
    for (const row of rangesFrom(paragraph, (words) =>
      TABLE_ROLL.exec(words.trimStart()) ? words.indexOf("): ") + 1 : -1,
    )) {
      const text = row.toString().trim();
      if (withoutDice(text) === text && !text.includes("\n")) row.deleteContents();
    }
  }

  // A comment on a line of its own leaves a line break behind.
  for (const gap of content.findAll("li > br:last-of-type"))
    if (!gap.nextElementSibling && !gap.nextSibling?.textContent?.trim()) gap.remove();

  // Change lines stand before a phenomenon in the note, since they apply first.
  for (const list of content.findAll(":scope > ul"))
    if (list.nextElementSibling?.hasClass("callout")) content.append(list);
  // A formatter may have joined the arithmetic to its title, which then has to stay.
  for (const title of content.findAll(`${WORKING} > .callout-title`))
    if (WHEN.test(title.textContent.trim()) || !/\d/.test(title.textContent)) title.remove();
  for (const each of content.findAll(`p, ul, ${WORKING}`))
    if (!each.textContent.trim() && !each.find("img, .internal-embed")) each.remove();
}

/** For each run of text in which `start` finds a place: from there to the end of its line. */
function rangesFrom(element: HTMLElement, start: (text: string) => number): Range[] {
  const walker = element.doc.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const ranges: Range[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const at = start(node.textContent ?? "");
    if (at < 0) continue;
    let last = node;
    while (last.nextSibling && !/^(?:BR|UL|OL)$/.test(last.nextSibling.nodeName)) last = last.nextSibling;
    const range = element.doc.createRange();
    range.setStart(node, at);
    range.setEndAfter(last);
    ranges.push(range);
  }
  return ranges;
}
