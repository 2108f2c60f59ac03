import { sampleOf, type Schemas } from "./jsonSchema";
import { tokenNeed, type Route } from "./routes";

const JSON_TYPE = "application/json";

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** A curl command to paste into a shell. Words in capitals are for the reader to fill in. */
export function curlOf(route: Route, schemas: Schemas, root: string): string {
  const path = route.path.replace(/\{(\w+)\}/g, (_, name: string) => `$${name.toUpperCase()}`);
  const lines = [`curl ${route.method === "GET" ? "" : `-X ${route.method} `}"${root}${path}"`];
  if (tokenNeed(route) === "required") lines.push('-H "Authorization: Bearer $TOKEN"');

  const [type, body] = Object.entries(route.requestBody?.content ?? {})[0] ?? [];
  if (type) {
    lines.push(`-H ${quoted(`Content-Type: ${type}`)}`);
    lines.push(
      type === JSON_TYPE
        ? `-d ${quoted(JSON.stringify(sampleOf(body?.schema ?? {}, schemas)))}`
        : '--data-binary "@$FILE"',
    );
  }
  return lines.join(" \\\n  ");
}
