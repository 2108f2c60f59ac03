import type { Catalogue } from "../en";

export const guestBook: Catalogue["guestBook"] = {
  title: "Вопросы и отзывы",
};
