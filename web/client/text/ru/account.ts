import type { Catalogue } from "../en";

export const account: Catalogue["account"] = {
  signIn: "Войти",
  signInNote: "С возвращением!",
  register: "Создать аккаунт",
  registerNote: "Играйте на рейтинг и храните историю. Партии, сыгранные гостем, останутся с вами.",
  signOut: "Выйти",
  name: "Имя",
  nameNote: "От 3 до 40 символов. Его увидят другие игроки.",
  password: "Пароль",
  passwordNote: "Не короче 5 символов.",
  newHere: "Впервые здесь?",
  haveAccount: "Уже есть аккаунт?",
};
