import { authorized, getPage } from "../authorizedRequest";
import type { Schema } from "../types";

export type Overview = Schema["Overview"];
export type Appointment = Schema["Appointment"];

export const adminApi = {
  overview: () => authorized<Overview>("GET", "/admin/overview"),
  changeSite: (body: Schema["SiteChanges"]) =>
    authorized<undefined>("PATCH", "/admin/site", { body }),
  appointments: (cursor?: string) => getPage<Appointment>("/admin/appointments", { cursor }),
  appoint: (name: string, body: Schema["AppointmentChanges"]) =>
    authorized<Appointment>("PATCH", `/admin/appointments/${encodeURIComponent(name)}`, { body }),
};
