import { SourceView } from "../editor/source-view";
import { ItemView } from "./view";

/** A canvas holding one text card: processors and editor extensions run, with no note behind them. */
export class CanvasView extends ItemView {
  navigation = true;
  icon = "layout-dashboard";
  /** The card's MarkdownFileInfo while it is being edited. */
  card = null;

  getViewType() {
    return "canvas";
  }
  getDisplayText() {
    return "Canvas";
  }

  async setState({ text = "", editing = false }) {
    const el = this.contentEl.createDiv("canvas-node");
    if (!editing) return void this.addChild(this.app.createPreview(el, { file: () => null })).set(text);
    this.card = { app: this.app, file: null, hoverPopover: null };
    const source = new SourceView(this.card, () => {});
    this.card.editor = source.editor;
    el.append(source.el);
    source.load(text);
    this.register(() => source.cm.destroy());
  }
}
