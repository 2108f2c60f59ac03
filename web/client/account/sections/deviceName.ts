// In this order, because each browser also claims to be the ones after it.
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

/** "Firefox, Windows" for a sign-in's user agent. One that is no browser's is left as it is. */
export function deviceName(userAgent: string): string {
  const found = (names: Record<string, string>) =>
    Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1];
  return [found(BROWSERS), found(SYSTEMS)].filter(Boolean).join(", ") || userAgent;
}
