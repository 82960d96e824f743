/** Scores are at most 0, and fall with each gap and with a late start. */
function scored(matches, text) {
  const spread = matches.length > 0 ? matches.at(-1)[1] - matches[0][0] : 0;
  const start = matches[0]?.[0] ?? 0;
  return {
    score: -Math.max(matches.length - 1, 0) - spread / 100 - start / 1000 - text.length / 10000,
    matches,
  };
}

export function prepareSimpleSearch(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => {
    const matches = words.map((word) => {
      const at = text.toLowerCase().indexOf(word);
      return [at, at + word.length];
    });
    return matches.some(([at]) => at < 0)
      ? null
      : scored(
          matches.sort((a, b) => a[0] - b[0]),
          text,
        );
  };
}

export function prepareFuzzySearch(query) {
  const byWords = prepareSimpleSearch(query);
  const letters = [...query.toLowerCase().replace(/\s/g, "")];
  const byLetters = (text) => {
    const matches = [];
    for (const letter of letters) {
      const last = matches.at(-1);
      const at = text.toLowerCase().indexOf(letter, last?.[1] ?? 0);
      if (at < 0) return null;
      if (last?.[1] === at) last[1] += letter.length;
      else matches.push([at, at + letter.length]);
    }
    return scored(matches, text);
  };
  return (text) => byWords(text) ?? byLetters(text);
}

export function sortSearchResults(results) {
  results.sort((a, b) => b.match.score - a.match.score);
}

export function renderMatches(el, text, matches, offset = 0) {
  let drawn = 0;
  for (const match of matches ?? []) {
    const [from, to] = match.map((at) => Math.clamp(at + offset, drawn, text.length));
    if (from === to) continue;
    el.appendText(text.slice(drawn, from));
    el.createSpan({ cls: "suggestion-highlight", text: text.slice(from, to) });
    drawn = to;
  }
  el.appendText(text.slice(drawn));
}

export const renderResults = (el, text, result, offset?) => renderMatches(el, text, result?.matches, offset);
