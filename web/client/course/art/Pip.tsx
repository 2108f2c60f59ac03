import type { Mood } from "../play/stage";

const SPINE_COUNT = 17;

/** A ring of points round the body, open at the feet. */
function spines(inner: number, outer: number): string {
  return Array.from({ length: 2 * SPINE_COUNT + 1 }, (_, index) => {
    const angle = Math.PI * (0.8 + (1.4 * index) / (2 * SPINE_COUNT));
    const radius = index % 2 ? outer : inner;
    return [60 + radius * Math.cos(angle), 64 + radius * Math.sin(angle)].map(Math.round).join();
  }).join(" ");
}

const MOUTHS: Record<Mood, string> = {
  calm: "M53 75q7 7 14 0q-7 3-14 0Z",
  glad: "M51 73q9 2 18 0q-2 11-9 11t-9-11Z",
  careful: "M56.5 78a3.5 4 0 1 0 7 0a3.5 4 0 1 0-7 0Z",
};

/** The guide: a hedgehog in a green scarf. */
export function Pip({ mood = "calm" }: { mood?: Mood }) {
  const paws = mood === "glad" ? 76 : 96;
  return (
    <svg class={`pip pip--${mood}`} viewBox="0 0 120 122" aria-hidden="true">
      <g stroke-linejoin="round" stroke-linecap="round">
        <polygon points={spines(45, 57)} fill="#7a4a2b" stroke="#7a4a2b" stroke-width="4" />
        <polygon points={spines(37, 47)} fill="#a06a3f" stroke="#a06a3f" stroke-width="3" />
        <ellipse cx="46" cy="115" rx="10" ry="5" fill="#d99a66" />
        <ellipse cx="74" cy="115" rx="10" ry="5" fill="#d99a66" />
        <ellipse cx="60" cy="92" rx="29" ry="23" fill="#f6d9b0" />
        <g fill="#f2a9a0" stroke="#fde9cb" stroke-width="4">
          <circle cx="33" cy="42" r="6" />
          <circle cx="87" cy="42" r="6" />
        </g>
        <path
          d="M60 42Q50 30 38 40Q25 52 27 68Q32 88 60 88T93 68Q95 52 82 40Q70 30 60 42Z"
          fill="#fde9cb"
        />
        <path d="M35 84q25 12 50 0l1 7q-26 13-52 0Zm36 9 4 15 9-4-5-13Z" fill="#2f9e78" />
        <ellipse cx="27" cy={paws} rx="6" ry="8" fill="#e8b583" />
        <ellipse cx="93" cy={paws} rx="6" ry="8" fill="#e8b583" />
        <circle cx="38" cy="69" r="5.5" fill="#f9b4a6" />
        <circle cx="82" cy="69" r="5.5" fill="#f9b4a6" />
        {mood === "glad" ? (
          <path d="M41 60q5-8 10 0m18 0q5-8 10 0" fill="none" stroke="#33211a" stroke-width="3" />
        ) : (
          <g class="pip__eyes">
            <circle cx="46" cy="58" r="5" fill="#33211a" />
            <circle cx="74" cy="58" r="5" fill="#33211a" />
            <circle cx="47.5" cy="56" r="1.8" fill="#fff" />
            <circle cx="75.5" cy="56" r="1.8" fill="#fff" />
          </g>
        )}
        {mood === "careful" && <path d="m41 49 8-3m30 3-8-3" stroke="#7a4a2b" stroke-width="2" />}
        <ellipse cx="60" cy="66" rx="5.5" ry="4.2" fill="#33211a" />
        <path d={MOUTHS[mood]} fill="#a83c35" />
        <circle cx="84" cy="17" r="9" fill="#e5483c" />
        <path d="M84 9q1-7 9-6q-1 7-9 6Z" fill="#58b04c" />
      </g>
    </svg>
  );
}
