import { Modal } from "../api/modal";

export class SettingsDialog extends Modal {
  #shown = null;

  onOpen() {
    this.modalEl.addClass("mod-settings");
    const nav = this.contentEl.createDiv("vertical-tab-header");
    const page = this.contentEl.createDiv("vertical-tab-content-container");
    nav.createDiv({ cls: "vertical-tab-header-group-title", text: "Community plugins" });
    const items = this.app.registry.settingTabs.map(({ name, tab }) => {
      const item = nav.createDiv({ cls: "vertical-tab-nav-item", text: name });
      item.onClickEvent(() => {
        for (const other of items) other.toggleClass("is-active", other === item);
        this.#shown?.hide();
        this.#shown = tab;
        page.replaceChildren(tab.containerEl);
        tab.display();
      });
      return item;
    });
    items[0]?.click();
  }

  onClose() {
    this.#shown?.hide();
  }
}
