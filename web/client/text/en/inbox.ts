export const inbox = {
  phrases: "Set phrases",
};
