import type { Catalogue } from "../en";

export const refusals: Catalogue["refusals"] = {
  capture_required: "Бить обязательно. Бейте обведённой шашкой.",
  must_capture_most: "Нужно бить наибольшее число шашек. Бейте обведённой.",
  capture_unfinished: "Взятие нужно довести до конца. Идите по отмеченным полям.",
};
