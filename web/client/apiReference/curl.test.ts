import { expect, test } from "vitest";
import type { JsonSchema } from "../api/resources/openapi";
import { curlOf } from "./curl";
import { fieldsOf } from "./jsonSchema";

const post = (schema: JsonSchema) => ({
  method: "POST",
  path: "/games/{id}/chat",
  operationId: "say",
  responses: {},
  security: [{ token: [] }],
  requestBody: { content: { "application/json": { schema } } },
});

test("a command has the token, the path's gaps and the required fields, safely quoted", () => {
  const said: JsonSchema = {
    required: ["text"],
    properties: { text: { type: "string", examples: ["it's"] }, to: { type: "string" } },
  };
  expect(curlOf(post({ $ref: "#/components/schemas/Said" }), { Said: said }, "/api")).toBe(
    [
      'curl -X POST "/api/games/$ID/chat"',
      '-H "Authorization: Bearer $TOKEN"',
      "-H 'Content-Type: application/json'",
      `-d '{"text":"it'\\''s"}'`,
    ].join(" \\\n  "),
  );
});

test("a schema that contains itself comes to an end", () => {
  const self = { $ref: "#/components/schemas/Tree" };
  const Tree = { required: ["parent"], properties: { parent: self } };
  expect(curlOf(post(self), { Tree }, "")).toContain('{"parent":{"parent":');
  expect(fieldsOf(self, { Tree: { allOf: [self] } })).toEqual([]);
});

test("the example of a list is the list", () => {
  const path: JsonSchema = { type: "array", items: { type: "string" }, example: ["c3", "d4"] };
  const command = curlOf(post({ required: ["path"], properties: { path } }), {}, "");
  expect(command).toContain('{"path":["c3","d4"]}');
});
