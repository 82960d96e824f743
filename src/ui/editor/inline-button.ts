import { setIcon, type MarkdownPostProcessorContext } from "obsidian";
import { unlink } from "../../core/text/links";
import { Refusal } from "../../core/text/refusal";
import { inlineCastsIn } from "../../markdown/inline-casts";
import { linesOf } from "../../markdown/lines";
import { isInlineCast, readInlineCast } from "../../markdown/request";
import type { Destination } from "../actions";
import type { Desk } from "../desk";
import { perform } from "../perform";
import { ICON } from "../sidebar/sidebar";

/** The button for an inline cast. `locate` says where it stands, and is asked only at the tap. */
export function inlineButton(
  desk: Desk,
  code: string,
  locate: () => Promise<Destination> | Destination,
): HTMLElement {
  const words = unlink(code.replace(/^cast:\s*/i, ""));
  const button = createEl("button", { cls: "magic-cast-inline", attr: { "aria-label": `Cast: ${words}` } });
  setIcon(button.createSpan("magic-cast-icon"), ICON);
  button.createSpan({ text: words });
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    desk.act(
      async () => perform(desk, { request: readInlineCast(code), ...(await locate()) }),
      `inline ${code}`,
    );
  });
  return button;
}

export function requireNote(path: string | undefined): string {
  if (path?.endsWith(".md")) return path;
  throw new Refusal("There is no note here to write a result to.");
}

/** Turns inline casts into buttons in rendered Markdown. */
export function drawInlineCasts(
  desk: Desk,
  section: HTMLElement,
  context: MarkdownPostProcessorContext,
): void {
  const spans = section
    .findAll("code")
    .filter((span) => !span.closest("pre") && isInlineCast(span.textContent));
  const codes = spans.map((span) => span.textContent.trim());
  codes.forEach((code, index) => {
    const nthInSection = codes.slice(0, index).filter((other) => other === code).length;
    const locate = async (): Promise<Destination> => {
      const path = desk.campaigns.library.currentPath(requireNote(context.sourcePath));
      const info = context.getSectionInfo(section);
      const text = await desk.campaigns.store.read(path);
      const twinsIn = (source: string): ReturnType<typeof inlineCastsIn> =>
        inlineCastsIn(source).filter((cast) => cast.code.replace(/\\\|/g, "|") === code);
      const [twins, seen] = [twinsIn(text), twinsIn(info?.text ?? "")];
      const nth = seen.filter(({ line }) => line < (info?.lineStart ?? 0)).length + nthInSection;
      const cast = twins.length === 1 ? twins[0] : twins.length === seen.length ? twins[nth] : undefined;
      // With no telling which sentence was meant, the end of the note is at least not a wrong one.
      return {
        path,
        spot: cast
          ? { after: "line", line: cast.line, text: linesOf(text)[cast.line] ?? "" }
          : { after: "end" },
      };
    };
    spans[index]?.replaceWith(inlineButton(desk, code, locate));
  });
}
