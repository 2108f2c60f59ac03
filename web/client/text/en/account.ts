export const account = {
  signIn: "Sign in",
  signInNote: "Welcome back.",
  register: "Create an account",
  registerNote:
    "Play rated games and keep your history. The games you played as a guest come with you.",
  signOut: "Sign out",
  name: "Name",
  nameNote: "3 to 40 characters. Other players will see it.",
  password: "Password",
  passwordNote: "At least 5 characters.",
  newHere: "New here?",
  haveAccount: "Already have an account?",
};
