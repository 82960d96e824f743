/** The text of every notice so far, since each leaves the screen after a few seconds. */
export const noticeLog: string[] = [];

export class Notice {
  constructor(message, duration = 5000) {
    const { body } = activeDocument;
    const stack = body.find(".notice-container") ?? body.createDiv("notice-container");
    this.containerEl = stack.createDiv("notice");
    this.messageEl = this.noticeEl = this.containerEl.createDiv("notice-message");
    this.setMessage(message);
    this.containerEl.addEventListener("click", () => this.hide());
    if (duration > 0) setTimeout(() => this.hide(), duration);
  }

  setMessage(message) {
    this.messageEl.setText(message);
    noticeLog.push(this.messageEl.textContent);
    return this;
  }

  hide() {
    this.containerEl.detach();
  }
}
