import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");

// All the sheets are one cascade, so a name that two screens both choose restyles each of them.
test("no two folders define the same class", () => {
  const owners = new Map<string, Set<string>>();
  const sheets = readdirSync(ROOT, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".css"),
  );
  for (const sheet of sheets) {
    const [folder = ""] = dirname(sheet).split(/[/\\]/);
    for (const [, name = ""] of readFileSync(join(ROOT, sheet), "utf8").matchAll(
      /^\.([\w-]+)(?: \{|,)$/gm,
    )) {
      owners.set(name, (owners.get(name) ?? new Set<string>()).add(folder));
    }
  }
  expect(owners.get("lobby")).toEqual(new Set(["lobby"]));
  expect([...owners].filter(([, folders]) => folders.size > 1)).toEqual([]);
});
