import { useEffect, useState } from "preact/hooks";
import type { Study } from "../analysis/study";
import type { Node } from "../analysis/tree";
import type { Work } from "../analysis/work";
import { analysisApi } from "../api/coach";
import { Problem } from "../api/problem";
import { retry } from "../api/retry";
import type { ReviewedPly } from "../api/types";

/** The review of a line, as far as it has come. */
export interface Report {
  /** By ply, from the line's start. */
  line: Node[];
  plies: ReviewedPly[];
  /** By the node that the ply led to. */
  verdicts: Map<number, ReviewedPly>;
  working: boolean;
  problem?: Problem;
  reload: () => void;
}

interface Heard extends Pick<Report, "plies" | "problem"> {
  about: Work["reviewed"];
}

/** Streams the review that the study asks for. One that is cut short goes on where it stopped. */
export function useReport(study: Study): Report | undefined {
  const about = study.work.value.reviewed;
  const [heard, setHeard] = useState<Heard>({ about, plies: [] });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const tree = study.tree.peek();
    const end = tree.find(about?.end);
    if (!end) return;
    const leaving = new AbortController();
    const hear = (plies: ReviewedPly[], problem?: Problem) =>
      leaving.signal.aborted ||
      setHeard((old) => {
        const kept = old.about === about && old.plies.length > plies.length ? old.plies : plies;
        return { about, plies: kept, problem };
      });
    hear([]);
    const subject = about?.game ?? about?.uncut ?? tree.sequenceTo(end);
    retry(() => analysisApi.review(subject, leaving.signal, hear), 3).catch((error: unknown) =>
      hear([], Problem.from(error)),
    );
    return () => leaving.abort();
  }, [study, about, attempt]);

  const tree = study.tree.value;
  const end = tree.find(about?.end);
  if (!end) return undefined;
  const line = tree.playTo(end);
  const { plies: all = [], problem } = heard.about === about ? heard : {};
  const plies = all.slice(0, line.length - 1);
  return {
    line,
    plies,
    verdicts: new Map(plies.map((ply) => [line[ply.ply]?.id ?? -1, ply])),
    working: !problem && plies.length < line.length - 1,
    problem,
    reload: () => setAttempt(attempt + 1),
  };
}
