import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Problem } from "../api/problem";
import { Pending } from "./Notice";

/** A component whose code is fetched when it is first shown. Unlike the router's, it can fail. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const state = signal<{ Loaded?: FunctionComponent<Props>; problem?: Problem }>({});
  let loading: Promise<unknown> | undefined;

  return function Lazy(props) {
    loading ??= load().then(
      (Loaded) => (state.value = { Loaded }),
      () => (state.value = { problem: Problem.unreachable() }),
    );
    const { Loaded, problem } = state.value;
    // A browser remembers a failed import, and after an upgrade the file is gone: only a reload helps.
    return Loaded ? (
      <Loaded {...props} />
    ) : (
      <Pending problem={problem} reload={() => location.reload()} />
    );
  };
}
