import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../api/problem";

export interface Resource<T> {
  value?: T;
  problem?: Problem;
  reload: () => void;
}

/** Loads on mounting and whenever `load` changes, so pass a stable function. */
export function useResource<T>(load: () => Promise<T>): Resource<T> {
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<Omit<Resource<T>, "reload">>({});

  useEffect(() => {
    let wanted = true;
    setState({});
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ problem: Problem.from(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [load, attempt]);

  return { ...state, reload: useCallback(() => setAttempt((n) => n + 1), []) };
}

export interface Action {
  busy: boolean;
  problem?: Problem;
  /** Does nothing while an earlier task runs, so a double click acts once. */
  run: (task: () => Promise<unknown>) => void;
}

export function useAction(): Action {
  const running = useRef(false);
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });

  function run(task: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    task()
      .then(() => setState({ busy: false }))
      .catch((error: unknown) => setState({ busy: false, problem: Problem.from(error) }))
      .finally(() => (running.current = false));
  }

  return { ...state, run };
}
