import type { VNode } from "preact";
import type { Problem } from "../../campaign/problem";
import { giveEntries, remedy } from "../../campaign/write/remedies";
import { noteName, withoutExtension } from "../../core/text/links";
import { useUi } from "../mount";
import { LongList } from "./long-list";

const REMEDIES = { stamp: "Count it", restamp: "Count it now", tag: "Restore the tag" };

interface Props {
  problems: readonly Problem[];
  onLeave?: () => void;
  onRemedy?: () => void;
}

export function ProblemList({ problems, onLeave, onRemedy }: Props): VNode {
  const ui = useUi();
  const visit = (path: string, line = 1): void => {
    onLeave?.();
    ui.act(() => ui.show(path, line - 1));
  };
  const item = (problem: Problem): VNode => {
    const { path, line, message, owners } = problem;
    const mend = (work: () => Promise<void>) => () =>
      ui.act(() => work().then(onRemedy), `remedy ${path} ${line}`);
    return (
      <li>
        <div>
          {path && (
            <button class="magic-cast-link" onClick={() => visit(path, line)}>
              {noteName(path)}
              {line && `, line ${line}`}
            </button>
          )}
          <div>{message}</div>
          {path && owners && (
            <div class="magic-cast-row">
              {owners.notes.map((note) => (
                <button
                  onClick={mend(() =>
                    giveEntries(ui.campaigns, path, owners.subject, note, owners.number, owners.creature),
                  )}
                >
                  Give them to{" "}
                  {[owners.creature && `${owners.creature} in`, withoutExtension(note), owners.number]
                    .join(" ")
                    .trim()}
                </button>
              ))}
              {owners.mayUnlink && (
                <button onClick={mend(() => giveEntries(ui.campaigns, path, owners.subject))}>
                  Keep the name alone
                </button>
              )}
            </div>
          )}
        </div>
        {problem.remedy && (
          <button onClick={mend(() => remedy(ui.campaigns, problem))}>{REMEDIES[problem.remedy]}</button>
        )}
      </li>
    );
  };
  return <LongList label="Problems" items={problems} item={item} step={50} />;
}
