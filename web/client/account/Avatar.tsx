export function Avatar({ name }: { name: string }) {
  // A code point, not a code unit: a name may begin outside the basic plane.
  const initial = String.fromCodePoint(name.codePointAt(0) ?? 32).toLocaleUpperCase();
  return (
    <span class="avatar" aria-hidden="true">
      {initial}
    </span>
  );
}
