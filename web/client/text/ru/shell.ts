import type { Catalogue } from "../en";

export const shell: Catalogue["shell"] = {
  navigation: "Главное меню",
  play: "Играть",
  history: "История",
  profileOf: (name) => `Профиль: ${name}`,
  darkTheme: "Включить тёмную тему",
  lightTheme: "Включить светлую тему",
  loading: "Загрузка…",
  offline: "Нет связи. Подключаемся…",
  failed: "Не удалось загрузить",
  notFound: "Здесь ничего нет",
  notFoundAdvice: "Проверьте адрес или начните новую партию.",
};
