import type { VNode } from "preact";
import type { Chart } from "../../campaign/reports/odds-chart";
import type { Tone } from "../../core/engine/report";
import { capitalised } from "../../core/text/words";

/** A segment any lower has no room for its figure. */
const LEAST_LABELLED = 12;
const PATTERNS = 6;

/** A column for each value, split by outcome, for each facet. Patterns and a table say what the colours do. */
export function OddsChart({ chart }: { chart: Chart }): VNode {
  const { columns, day, leftOut } = chart;
  const [first, ...others] = (columns[0]?.facets ?? []).map(({ name }, index) => (
    <FacetChart key={name} {...{ chart, name, index }} />
  ));
  // The day follows the first chart, so that it lines up beside rules that have fewer.
  return (
    <>
      {first}
      {leftOut && <p class="magic-cast-hint">{leftOut}</p>}
      {day && (
        <div class="magic-cast-day" role="group" aria-label="In a day">
          <div>At least one, in a day that spends every slot</div>
          <dl>
            {day.risks.map(({ name, percent, exact }) => (
              <div title={exact}>
                <dt>{name}</dt>
                <dd>{percent}%</dd>
              </div>
            ))}
          </dl>
          <div class="magic-cast-hint">This assumes {day.assumes}</div>
        </div>
      )}
      {others}
    </>
  );
}

function FacetChart({ chart, name, index }: { chart: Chart; name: string; index: number }): VNode {
  const { across } = chart;
  const columns = chart.columns.map(({ value, facets }) => ({
    value,
    chances: facets[index]?.chances ?? [],
  }));
  const tones = new Map<string, Tone>(
    columns.flatMap(({ chances }) => chances.map(({ value, tone }) => [value, tone])),
  );
  const order = ["plain", "good", "odd", "bad"];
  const outcomes = [...tones]
    .sort(([, a], [, b]) => order.indexOf(a) - order.indexOf(b))
    .map(([value]) => value);
  const look = (value: string): object => ({
    "data-tone": tones.get(value),
    "data-pattern": outcomes.indexOf(value) % PATTERNS,
  });
  const rows = columns.map(({ value, chances }) => ({
    value,
    cells: outcomes.map((outcome) => chances.find((each) => each.value === outcome)),
  }));
  return (
    <figure class="magic-cast-chart">
      <figcaption>
        <strong>{capitalised(name)}</strong>
        {outcomes.map((value) => (
          <span>
            <i {...look(value)} /> {value}
          </span>
        ))}
      </figcaption>
      <div class="magic-cast-columns" aria-hidden="true">
        {rows.map(({ value, cells }) => (
          <div>
            <div>
              {cells.map(
                (cell) =>
                  cell && (
                    <span {...look(cell.value)} style={{ flexGrow: cell.percent }}>
                      {cell.percent >= LEAST_LABELLED && <b>{Math.round(cell.percent)}</b>}
                    </span>
                  ),
              )}
            </div>
            <small>{value}</small>
          </div>
        ))}
      </div>
      <details>
        <summary>Per cent{across && `, by ${across.toLowerCase()}`}. Exact figures</summary>
        <table>
          <thead>
            <tr>
              {across && <th scope="col">{across}</th>}
              {outcomes.map((value) => (
                <th scope="col">{capitalised(value)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ value, cells }) => (
              <tr>
                {across && <th scope="row">{value}</th>}
                {cells.map((cell) => (
                  <td>{cell ? `${cell.percent}% (${cell.exact})` : "0"}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
