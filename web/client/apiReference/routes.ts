import type { OpenApi, Operation } from "../api/resources/openapi";
import { schemaName } from "./jsonSchema";

export interface Route extends Operation {
  method: string;
  path: string;
}

/** The groups that a newcomer needs first. Any others follow, in the document's order. */
const FIRST = ["accounts", "games", "play", "matchmaking", "history", "ratings", "users", "chat"];

const contains = (query: string, parts: (string | undefined)[]) => {
  const text = parts.join(" ").toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
};

/** The operations that have every word of the query, by tag. */
export function findRoutes({ paths }: OpenApi, query: string): [tag: string, routes: Route[]][] {
  const groups = new Map<string, Route[]>(FIRST.map((tag) => [tag, []]));
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const { operationId, summary, description, tags: [tag = ""] = [] } = operation;
      if (!contains(query, [method, path, tag, operationId, summary, description])) continue;
      const route = { ...operation, method: method.toUpperCase(), path };
      groups.set(tag, [...(groups.get(tag) ?? []), route]);
    }
  }
  return [...groups].filter(([, routes]) => routes.length > 0);
}

/** A frame is shown under its union, and so is not listed again. */
export function findSchemas({ components: { schemas } }: OpenApi, query: string) {
  const frames = Object.values(schemas).flatMap(({ discriminator }) =>
    Object.values(discriminator?.mapping ?? {}).map(schemaName),
  );
  return Object.entries(schemas).filter(
    ([name, { description }]) => !frames.includes(name) && contains(query, [name, description]),
  );
}

export function tokenNeed({ security = [] }: Operation): "none" | "optional" | "required" {
  if (security.length === 0) return "none";
  return security.some((way) => Object.keys(way).length === 0) ? "optional" : "required";
}
