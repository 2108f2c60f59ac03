export const guestBook = {
  title: "Questions and feedback",
};
