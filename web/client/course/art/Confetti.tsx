const SCRAPS = 28;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, scrap) => (
        <i key={scrap} style={{ "--across": scrap / SCRAPS, "--turn": (scrap * 5) % 13 }} />
      ))}
    </div>
  );
}
