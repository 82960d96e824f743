export class Events {
  #listeners = new Map();

  on(name, callback, context?) {
    const ref = { source: this, name, callback, context };
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), ref]);
    return ref;
  }

  off(name, callback) {
    for (const ref of this.#listeners.get(name) ?? []) if (ref.callback === callback) this.offref(ref);
  }

  offref(ref) {
    this.#listeners.set(
      ref.name,
      (this.#listeners.get(ref.name) ?? []).filter((other) => other !== ref),
    );
  }

  trigger(name, ...data) {
    for (const ref of this.#listeners.get(name) ?? []) this.tryTrigger(ref, data);
  }

  /** One listener's failure is reported, and the others still hear the event. */
  tryTrigger(ref, data) {
    try {
      ref.callback.apply(ref.context, data);
    } catch (error) {
      reportError(error);
    }
  }
}
