/** As in the app, a note's HTML is drawn but its scripts are not run. */
export function sanitizeHTMLToDom(html) {
  const template = createEl("template");
  template.innerHTML = html;
  for (const el of template.content.querySelectorAll("*")) {
    if (el.matches("script, style, link, meta, base, object, embed, iframe")) el.remove();
    for (const { name, value } of [...el.attributes]) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) el.removeAttribute(name);
    }
  }
  return document.importNode(template.content, true);
}
