import { http } from "../http";
import type { Schema } from "../types";

export const loadSite = () => http<Schema["Site"]>("GET", "/site");
