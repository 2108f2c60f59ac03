/** Reads a stream of JSON, a value on each line, and hands the values over as they arrive. */
export async function readLines(
  { body }: Response,
  onLines: (values: unknown[]) => void,
): Promise<void> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let part = await reader?.read(); part?.value !== undefined; part = await reader?.read()) {
    const lines = (unfinished + part.value).split("\n");
    unfinished = lines.pop() ?? "";
    if (lines.length > 0) onLines(lines.map((line): unknown => JSON.parse(line)));
  }
}
