// The server's limits, so that the browser can object before anything is sent.
export const NAME = { minLength: 3, maxLength: 40 };
export const PASSWORD = { minLength: 5, maxLength: 256 };
export const PIN = { minLength: 4, maxLength: 12 };
export const MAX_EMAIL = 254;
export const MAX_ABOUT = 2000;
/** The longest full name, city or token name. */
export const MAX_LINE = 100;
export const MAX_PHOTO_BYTES = 20 * 1024 * 1024;
