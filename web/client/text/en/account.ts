export const account = {
  signIn: "Sign in",
  signInTitle: "Sign in",
  guestGameStays:
    "You have a game in play as a guest. Finish it first: once you sign in, you cannot return to it.",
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
  haveOne: "I have an account",
  forgot: "Forgot your password?",
  recover: "Recover your account",
  recoverNote: "Enter the recovery code that you were given, and choose a new password.",
  newPassword: "New password",
  setPassword: "Set the new password",
  backToSignIn: "Back to signing in",
  code: "Recovery code",
  codeTitle: "Keep your recovery code",
  codeAdvice:
    "We ask for no email, so this code is your way back in if you forget your password. Keep it somewhere safe: it will not be shown again.",
  codeKept: "I have saved it",
  codeLost: "Without the code, only the site’s operator can reset your password.",
  mutedForGood: "A moderator has muted you. You can play, but not write.",
  mutedUntil: (time: string) =>
    `A moderator has muted you until ${time}. You can play, but not write.`,
  bannedUntil: (time: string) => `This account is banned until ${time}.`,
};
