import { useCallback, useEffect, useState } from "preact/hooks";
import { Problem } from "../../api/problem";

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
