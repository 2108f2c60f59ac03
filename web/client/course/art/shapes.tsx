// Small drawings, each about one unit across and centred on the origin, to fit a cell.

export function Star() {
  return (
    <path
      class="gold-star"
      d="M0-.38 .115-.14 .37-.105 .185 .08 .23 .335 0 .215-.23 .335-.185 .08-.37-.105-.115-.14Z"
    />
  );
}

export function Crown() {
  return <path class="gold-star" d="M-.2 .17-.26-.13-.11-.01 0-.2 .11-.01 .26-.13 .2 .17Z" />;
}

export function Flower({ petals = 6, colour = "#fff" }) {
  return (
    <>
      {Array.from({ length: petals }, (_, petal) => (
        <ellipse
          key={petal}
          cy="-0.2"
          rx={0.66 / petals}
          ry="0.14"
          fill={colour}
          transform={`rotate(${(360 * petal) / petals})`}
        />
      ))}
      <circle r="0.11" fill="#ffb81f" />
    </>
  );
}

/** The guide's hand, with its fingertip at the origin. */
export function Glove() {
  return (
    <g class="glove" transform="rotate(-20) scale(.012)">
      <path d="M-7 7a7 7 0 0 1 14 0v20q10-6 13 3q10-4 12 5q10-1 10 9v10q0 12-8 19H-2L-23 48q-3-12 8-9l8 7Z" />
      <path d="M7 27v12m13-9v10m12-5v7" />
      <rect x="-5" y="71" width="42" height="12" rx="5" fill="#2f9e78" />
    </g>
  );
}

export function Cross() {
  return (
    <>
      <circle r="0.26" fill="#c8321f" stroke="#fff" stroke-width="0.04" />
      <path d="m-.1-.1 .2 .2m0-.2-.2 .2" stroke="#fff" stroke-width="0.07" stroke-linecap="round" />
    </>
  );
}
