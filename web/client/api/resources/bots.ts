import { authorized, query } from "../authorizedRequest";
import type { Schema } from "../types";

export const botApi = {
  bots: (variant: string) => authorized<Schema["Bots"]>("GET", `/bots${query({ variant })}`),
};
