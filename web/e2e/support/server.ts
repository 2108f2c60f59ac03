import { expect } from "@playwright/test";
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { writeNextRelease } from "./release";

/** What a test's browsers open. */
export interface Site {
  url: string;
  remove(): Promise<void>;
}

export async function awaitReady(url: string): Promise<void> {
  const status = async () => (await fetch(`${url}/readyz`).catch(() => undefined))?.status;
  await expect.poll(status).toBe(200);
}

export function binary(): string {
  const { DAMKA } = process.env;
  if (!DAMKA) throw new Error("Set DAMKA to the binary to test, such as ../target/debug/damka.");
  return DAMKA;
}

/** The real binary, on a free port and with a data folder of its own. */
export class Server {
  url = "";
  private flags: string[] = [];
  private webDir = process.env.DAMKA_WEB_DIR;
  private child: ChildProcess | undefined;
  private readonly dataDir = mkdtempSync(join(tmpdir(), "damka-e2e-"));

  /** Its address as another device on a home network would have it: plain HTTP, and not loopback. */
  get lanUrl(): string {
    return this.url.replace("127.0.0.1", "damka.test");
  }

  /** Its address under a host's name and in a secure context, as passkeys need. */
  get namedUrl(): string {
    return this.url.replace("127.0.0.1", "localhost");
  }

  /** After a `kill`, it comes back at the same address with the same data. */
  async start(): Promise<void> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = ["serve", "--listen", listen, "--data-dir", this.dataDir, "--rate-limits", "off"];
    args.push(...this.flags);
    if (this.webDir) args.push("--web-dir", this.webDir);
    // What the site's own arenas show depends on the time of day. A flag can still turn them on.
    const env = { ...process.env, DAMKA_DAILY_ARENAS: "off" };
    const child = (this.child = spawn(binary(), args, { env, stdio: ["ignore", "pipe", "pipe"] }));

    this.url = await new Promise((resolve, reject) => {
      let [output, log] = ["", ""];
      child.stderr.on("data", (chunk: Buffer) => (log += chunk.toString()));
      child.stdout.on("data", (chunk: Buffer) => {
        output += chunk.toString();
        const address = /http:\/\/[\d.]+:\d+(?=\D)/.exec(output);
        if (address) resolve(address[0]);
      });
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`The server did not start:\n${log}`)));
    });
    await awaitReady(this.url);
  }

  /** Starts again with these flags of `damka serve`. */
  async restart(...flags: string[]): Promise<void> {
    await this.kill();
    this.flags = flags;
    await this.start();
  }

  /** Starts again with these boards and no others in the operator's folder, by their files' names. */
  async serveBoards(boards: Record<string, string[]>): Promise<void> {
    await this.kill();
    const folder = join(this.dataDir, "boards");
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const [name, rows] of Object.entries(boards)) {
      writeFileSync(join(folder, `${name}.txt`), rows.join("\n"));
    }
    await this.start();
  }

  /** Starts again with the next release of the client, and none of this one's files. */
  async upgrade(): Promise<void> {
    this.webDir = join(this.dataDir, "next-release");
    await writeNextRelease(this.url, this.webDir);
    await this.restart();
  }

  /** While it is silent it takes connections and answers nothing, like a network that is down. */
  setSilent(silent: boolean): void {
    this.child?.kill(silent ? "SIGSTOP" : "SIGCONT");
  }

  /** Runs `damka admin`, as the site's operator would. */
  async admin(...args: string[]): Promise<void> {
    await promisify(execFile)(binary(), ["admin", ...args, "--data-dir", this.dataDir]);
  }

  async kill(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    this.child = undefined;
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true });
  }
}
