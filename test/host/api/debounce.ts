export function debounce(callback, timeout = 0, resetTimer = false) {
  let timer = null;
  let latest;
  function debounced(...args) {
    latest = () => callback.apply(this, args);
    if (resetTimer) debounced.cancel();
    timer ??= setTimeout(debounced.run, timeout);
    return debounced;
  }
  debounced.cancel = () => {
    clearTimeout(timer);
    timer = null;
    return debounced;
  };
  debounced.run = () => {
    if (timer === null) return undefined;
    debounced.cancel();
    return latest();
  };
  return debounced;
}
