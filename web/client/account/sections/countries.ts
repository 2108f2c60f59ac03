const LETTERS = Array.from({ length: 26 }, (_, index) => String.fromCharCode(65 + index));

/** Regions that browsers can name, but that ISO 3166-1 only reserves. */
const RESERVED = "AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ".split(" ");

/** Every country by its code, named and sorted by the browser in this language. */
export function countries(locale: string): { value: string; label: string }[] {
  const names = new Intl.DisplayNames(locale, { type: "region", fallback: "none" });
  return (
    LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
      // A former country's code stands for its successor's.
      .filter((code) => !RESERVED.includes(code) && new Intl.Locale(`und-${code}`).region === code)
      .map((value) => ({ value, label: names.of(value) ?? "" }))
      .filter(({ label }) => label)
      .sort((a, b) => a.label.localeCompare(b.label, locale))
  );
}
