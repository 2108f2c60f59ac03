import { signed } from "./request";
import type { Access } from "./types";

export const accountApi = {
  access: () => signed<Access>("GET", "/me/access"),
};
