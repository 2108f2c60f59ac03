// The order matters, because each browser's user agent also names the browsers after it.
const BROWSERS = {
  Edg: "Edge",
  "OPR/": "Opera",
  "YaBrowser/": "Yandex Browser",
  "Firefox/": "Firefox",
  "FxiOS/": "Firefox",
  "Chrome/": "Chrome",
  "CriOS/": "Chrome",
  "Safari/": "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  Macintosh: "Mac",
  CrOS: "ChromeOS",
  Linux: "Linux",
};

/** Turns a user agent into a name such as "Firefox, Windows". An unknown one is left as it is. */
export function deviceName(userAgent: string): string {
  const found = (names: Record<string, string>) =>
    Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1];
  return [found(BROWSERS), found(SYSTEMS)].filter(Boolean).join(", ") || userAgent;
}
