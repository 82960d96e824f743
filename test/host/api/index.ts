// The "obsidian" module, as far as the host models it.
export { editorEditorField, editorInfoField, editorLivePreviewField } from "../editor/fields";
export { Editor } from "../editor/editor";
export { MarkdownRenderer } from "../markdown/render";
export { sanitizeHTMLToDom } from "../markdown/sanitise";
export { TAbstractFile, TFile, TFolder } from "../vault/files";
export { Vault } from "../vault/vault";
export { WorkspaceLeaf } from "../workspace/leaf";
export { MarkdownView } from "../workspace/markdown-view";
export { FileView, ItemView, View } from "../workspace/view";
export * from "./component";
export * from "./controls";
export * from "./debounce";
export * from "./events";
export {
  getAllTags,
  getFrontMatterInfo,
  parseFrontMatterAliases,
  parseFrontMatterEntry,
  parseFrontMatterStringArray,
  parseFrontMatterTags,
  parseYaml,
  stringifyYaml,
} from "./frontmatter";
export { addIcon, getIcon, removeIcon, setIcon, setTooltip } from "./icons";
export * from "./keymap";
export * from "./menu";
export * from "./modal";
export { Notice } from "./notice";
export { getLinkpath, normalizePath, parseLinktext } from "./paths";
export * from "./platform";
export * from "./plugin";
export { AbstractInputSuggest, EditorSuggest, PopoverSuggest } from "./popover-suggest";
export * from "./search";
export * from "./setting";
export * from "./setting-tab";
export * from "./suggest-modal";
