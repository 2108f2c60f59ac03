import { expect, test } from "vitest";
import { readLines } from "./jsonLines";

test("a line is handed over once it is whole, wherever the stream is cut", async () => {
  const bytes = new TextEncoder().encode('{"a":"ход"}\n{"b":2}\n{"c":');
  const body = new ReadableStream({
    start(stream) {
      for (const byte of bytes) stream.enqueue(Uint8Array.of(byte));
      stream.close();
    },
  });
  const heard: unknown[][] = [];
  await readLines(new Response(body), (values) => heard.push(values));
  expect(heard).toEqual([[{ a: "ход" }], [{ b: 2 }]]);
});
