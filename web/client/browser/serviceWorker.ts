/** Undefined over plain HTTP, in some private windows, and under the development server. */
export const container =
  // eslint-disable-next-line no-restricted-properties -- It is used only where it exists.
  import.meta.env.PROD && "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
