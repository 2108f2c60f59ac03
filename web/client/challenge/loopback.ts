/** Whether an address is a loopback one, which no other device can open. */
export function isLoopback({ hostname }: Pick<URL, "hostname">): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
