import { setIcon } from "../api/icons";
import { getLinkpath, parseLinktext } from "../api/paths";
import { sanitizeHTMLToDom } from "./sanitise";
import { markdown } from "./syntax";

const MAX_EMBED_DEPTH = 4;

/** Draws Markdown into `el` and runs the post-processors. Resolves once they have all finished. */
export async function render(app, source, el, { sourcePath, owner, getSectionInfo = () => null, depth = 0 }) {
  el.append(sanitizeHTMLToDom(markdown.render(source).trim()));
  for (const fold of el.findAll(".callout-fold")) makeFoldable(fold);
  for (const link of el.findAll("a.internal-link")) {
    const target = app.metadataCache.getFirstLinkpathDest(getLinkpath(link.dataset.href ?? ""), sourcePath);
    link.toggleClass("is-unresolved", !target);
  }
  const context = {
    docId: sourcePath,
    sourcePath,
    frontmatter: app.metadataCache.getCache(sourcePath)?.frontmatter,
    addChild: (child) => void owner.addChild(child),
    getSectionInfo: (inner) => (el.contains(inner) ? getSectionInfo() : null),
  };
  const embeds = el.findAll(".internal-embed");
  const processors = app.registry.postProcessors.toSorted((a, b) => a.sortOrder - b.sortOrder);
  const work = processors.map(async ({ process }) => process(el, context));
  if (depth < MAX_EMBED_DEPTH)
    work.push(...embeds.map((embed) => drawEmbed(app, embed, { sourcePath, owner, depth })));
  await Promise.all(work.map((step) => step.catch(reportError)));
}

export function codeBlockProcessor(language, handler) {
  return (el, context) =>
    Promise.all(
      el.findAll(`pre > code.language-${CSS.escape(language)}`).map((code) => {
        const block = createDiv(`block-language-${language}`);
        code.parentElement.replaceWith(block);
        return handler(code.textContent.replace(/\n$/, ""), block, context);
      }),
    );
}

export class MarkdownRenderer {
  static render(app, source, el, sourcePath, owner) {
    return render(app, source, el, { sourcePath, owner });
  }
}

function makeFoldable(fold) {
  const callout = fold.closest(".callout");
  const show = () => {
    fold.toggleClass("is-collapsed", callout.hasClass("is-collapsed"));
    callout.find(":scope > .callout-content")?.toggle(!callout.hasClass("is-collapsed"));
  };
  setIcon(fold, "chevron-down");
  show();
  fold.parentElement.addEventListener("click", (event) => {
    if (event.defaultPrevented || event.target.closest("a")) return;
    event.preventDefault();
    callout.classList.toggle("is-collapsed");
    show();
  });
}

/** The lines of a note that a link's "#heading" or "#^id" names; the end is exclusive. */
export function linesOfSubpath(cache, subpath) {
  if (subpath.startsWith("#^")) {
    const position = cache?.blocks?.[subpath.slice(2).toLowerCase()]?.position;
    return position && [position.start.line, position.end.line + 1];
  }
  const headings = cache?.headings ?? [];
  const at = headings.findIndex(({ heading }) => heading.toLowerCase() === subpath.slice(1).toLowerCase());
  const next = headings.find(({ level }, index) => index > at && level <= headings[at]?.level);
  return at < 0 ? undefined : [headings[at].position.start.line, next?.position.start.line];
}

async function drawEmbed(app, el, { sourcePath, owner, depth }) {
  const { path, subpath } = parseLinktext(el.getAttr("src") ?? "");
  const file = app.metadataCache.getFirstLinkpathDest(path, sourcePath);
  if (file?.extension !== "md") return el.setText(path);
  el.addClass("markdown-embed", "inline-embed", "is-loaded");
  const preview = app.createPreview(el.createDiv("markdown-embed-content"), {
    file: () => file,
    depth: depth + 1,
  });
  owner.addChild(preview);
  const draw = () => {
    const text = app.vault.adapter.files.get(file.path);
    if (!subpath) return preview.set(text);
    const range = linesOfSubpath(app.metadataCache.getFileCache(file), subpath) ?? [0, 0];
    // Section info then describes the fragment, not the note.
    return preview.set(
      text
        .split("\n")
        .slice(...range)
        .join("\n"),
    );
  };
  preview.registerEvent(app.metadataCache.on("changed", (changed) => changed === file && draw()));
  await draw();
}
