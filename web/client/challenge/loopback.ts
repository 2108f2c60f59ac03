/** Whether an address leads, on whatever device it is opened, to that very device. */
export function isLoopback({ hostname }: Pick<URL, "hostname">): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
