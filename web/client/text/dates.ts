import { t } from ".";

const day = new Intl.DateTimeFormat(t.locale, { dateStyle: "long" });
const moment = new Intl.DateTimeFormat(t.locale, { dateStyle: "medium", timeStyle: "short" });

export const formatDay = (time: string) => day.format(new Date(time));
export const formatMoment = (time: string) => moment.format(new Date(time));
