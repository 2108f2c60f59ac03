import { authorized } from "../authorizedRequest";
import type { Schema } from "../types";

const SUBSCRIPTION = "/me/push-subscription";

export const notificationApi = {
  markRead: () => authorized<undefined>("POST", "/me/notifications/read"),

  pushKey: () => authorized<Schema["PushKey"]>("GET", "/push-key"),
  subscription: () => authorized<Schema["PushSubscription"]>("GET", SUBSCRIPTION),
  subscribe: (user: string, body: PushSubscriptionJSON) =>
    authorized<undefined>("PUT", SUBSCRIPTION, { body, onlyAs: user }),
  unsubscribe: () => authorized<undefined>("DELETE", SUBSCRIPTION),
};
