import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { freePorts } from "./ports";
import { awaitReady, type Site } from "./server";

/** The browser is told that this is loopback. A page from it is no secure context. */
const HOST = "damka.test";

/** Starts a real nginx in front of a site, with only the usual minimal proxy configuration. */
export async function startNginx(upstream: string): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), "damka-nginx-"));
  // Under root, its workers run as another user.
  chmodSync(folder, 0o755);
  const [port] = await freePorts(1);
  const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; events {}
    http {
      access_log off; ${buffers.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server {
        listen 127.0.0.1:${port};
        location / {
          proxy_pass ${upstream};
          proxy_http_version 1.1;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection "upgrade";
        }
      }
    }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    // Debian keeps it off a user's PATH.
    env: { PATH: [process.env.PATH, "/usr/sbin"].join(delimiter) },
    stdio: ["ignore", "ignore", "inherit"],
  });
  await awaitReady(`http://127.0.0.1:${port}`);
  return {
    url: `http://${HOST}:${port}`,
    async remove() {
      if (nginx.kill()) await once(nginx, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
