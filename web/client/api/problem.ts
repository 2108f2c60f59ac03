import { signal } from "@preact/signals";
import type { ProblemBody } from "./types";

/** The status of a request that got no answer. */
const NO_ANSWER = 0;

type Fields = Pick<ProblemBody, "status" | "code"> & Partial<ProblemBody>;

/** These are 401s about a way of signing in, and say nothing against the request's token. */
const ABOUT_SIGNING_IN = ["code_required", "provider_refused", "unknown_passkey"];

/** The latest refusal that the server has sent, over HTTP or the socket. */
export const lastRefusal = signal<Problem | undefined>(undefined);

/** Anything that kept a request from succeeding, the network included. */
export class Problem extends Error {
  readonly code: string;
  /** The values that the sentence for this code mentions. */
  readonly params: ProblemBody["params"];
  readonly status: number;
  readonly retryAfterMs: number;
  /** For an uploaded file, the line of the fault. */
  readonly line: number | undefined;

  constructor({ status, code, params = {}, detail, line, retry_after_s = 0 }: Fields) {
    super(detail);
    this.code = code;
    this.params = params;
    this.status = status;
    this.retryAfterMs = retry_after_s * 1000;
    this.line = line;
  }

  static refusal(body: ProblemBody): Problem {
    return (lastRefusal.value = new Problem(body));
  }

  static unreachable(): Problem {
    return Problem.local("unreachable");
  }

  /** A failure that the page itself has found. */
  static local(code: string): Problem {
    return new Problem({ status: NO_ANSWER, code });
  }

  static from(error: unknown): Problem {
    if (error instanceof Problem) return error;
    console.error(error);
    return Problem.local("unexpected");
  }

  /** Whether the server, or a part of it, is away. In maintenance it is there, and says no. */
  get outage(): boolean {
    return this.code === "unreachable" || (this.status === 503 && this.code !== "maintenance");
  }

  get tokenRefused(): boolean {
    return this.status === 401 && !ABOUT_SIGNING_IN.includes(this.code);
  }

  /** Whether the same request may succeed later. */
  get transient(): boolean {
    return this.outage || this.status === 429;
  }
}
