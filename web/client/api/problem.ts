import type { ProblemBody } from "./types";

/** The status of a request that got no answer. */
const NO_ANSWER = 0;

/** Anything that kept a request from succeeding, the network included. */
export class Problem extends Error {
  readonly code: string;
  readonly status: number;
  readonly retryAfterMs: number;

  constructor({ status, code, detail, retry_after_s = 0 }: ProblemBody) {
    super(detail);
    this.code = code;
    this.status = status;
    this.retryAfterMs = retry_after_s * 1000;
  }

  static unreachable(): Problem {
    return new Problem({ status: NO_ANSWER, code: "unreachable", detail: "" });
  }

  static from(error: unknown): Problem {
    if (error instanceof Problem) return error;
    console.error(error);
    return new Problem({ status: NO_ANSWER, code: "unexpected", detail: "" });
  }

  /** Whether the same request may succeed later. */
  get transient(): boolean {
    return this.code === "unreachable" || this.status === 429 || this.status === 503;
  }
}
