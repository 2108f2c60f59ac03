import { useRef, useState } from "preact/hooks";
import { Problem } from "../../api/problem";

export interface Action {
  busy: boolean;
  problem?: Problem;
  /** Does nothing while an earlier task runs, so a double click acts once. */
  run: (task: () => Promise<unknown>) => void;
}

/**
 * Runs a button's request, and tracks whether it is busy or has failed. If the socket can show the
 * effect before the answer comes, pass the value that changes as `version`: a press after that
 * change is not a double click, and is not ignored.
 */
export function useAction(version?: unknown): Action {
  const running = useRef<{ version: unknown }>();
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });

  function run(task: () => Promise<unknown>) {
    if (running.current && running.current.version === version) return;
    const own = (running.current = { version });
    function finish(problem?: Problem) {
      if (running.current !== own) return;
      running.current = undefined;
      setState({ busy: false, problem });
    }
    setState({ busy: true });
    task().then(
      () => finish(),
      (error: unknown) => finish(Problem.from(error)),
    );
  }

  return { ...state, run };
}
