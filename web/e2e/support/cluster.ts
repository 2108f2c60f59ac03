import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePorts } from "./ports";
import { awaitReady, binary, type Site } from "./server";

const STATEFUL = [
  "account",
  "arbiter",
  "chat",
  "club",
  "library",
  "coach",
  "game",
  "matchmaking",
  "rating",
  "tournament",
];
const SERVICES = ["gateway", "engine", ...STATEFUL];

/** A process for each service, on the PostgreSQL and Redis that `.ci/with-servers` starts. */
export async function startCluster(): Promise<Site> {
  const { DAMKA_TEST_POSTGRES_URL: postgres, DAMKA_TEST_REDIS_URL: redis } = process.env;
  if (!postgres || !redis) throw new Error("Run these tests under .ci/with-servers.");
  const prefix = `site_${randomBytes(6).toString("hex")}`;
  const creations = STATEFUL.map((service) => `--command=CREATE DATABASE ${prefix}_${service}`);
  await promisify(execFile)("psql", [`${postgres}/postgres`, ...creations]);

  const folder = mkdtempSync(join(tmpdir(), "damka-e2e-"));
  const addresses = (await freePorts(SERVICES.length)).map((port) => `127.0.0.1:${port}`);
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    DAMKA_DATA_DIR: folder,
    DAMKA_DATABASE_URL: `${postgres}/${prefix}_{service}`,
    DAMKA_REDIS_URL: redis,
    DAMKA_SERVICE_KEY: randomBytes(32).toString("hex"),
    DAMKA_SIGNING_KEYS: randomBytes(32).toString("hex"),
    DAMKA_RATE_LIMITS: "off",
    DAMKA_DAILY_ARENAS: "off",
    DAMKA_LOG: "error",
  };
  for (const [index, service] of SERVICES.entries()) {
    if (service !== "gateway") env[`DAMKA_${service.toUpperCase()}_ADDRESS`] = addresses[index];
  }
  const children = SERVICES.map((service, index) =>
    spawn(binary(), ["serve", service], {
      env: { ...env, DAMKA_LISTEN: addresses[index] },
      stdio: ["ignore", "ignore", "inherit"],
    }),
  );
  const url = `http://${addresses[0]}`;
  await awaitReady(url);
  return {
    url,
    async remove() {
      const running = children.filter((child) => child.kill("SIGKILL"));
      await Promise.all(running.map((child) => once(child, "exit")));
      rmSync(folder, { recursive: true });
    },
  };
}
