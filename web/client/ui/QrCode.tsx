import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** Black on white in either theme and with the standard's margin, as every camera reads it. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
