import type { Catalogue } from "../en";

export const variants: Catalogue["variants"] = {
  russian: {
    name: "Русские шашки",
    summary: "Шашки бьют назад, дамки дальнобойные, взятие выбирают любое.",
  },
};
