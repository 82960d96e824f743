import type { VNode } from "preact";
import { remedy } from "../../campaign/reports/check";
import type { Problem } from "../../campaign/problem";
import { noteName } from "../../core/text/links";
import { useUi } from "../mount";
import { LongList } from "./long-list";

const REMEDIES = { stamp: "Count it", tag: "Restore the tag" };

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
    const { path, line, message } = problem;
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
        </div>
        {problem.remedy && (
          <button
            onClick={() =>
              ui.act(() => remedy(ui.campaigns, problem).then(onRemedy), `remedy ${path} ${line}`)
            }
          >
            {REMEDIES[problem.remedy]}
          </button>
        )}
      </li>
    );
  };
  return <LongList label="Problems" items={problems} item={item} step={50} />;
}
