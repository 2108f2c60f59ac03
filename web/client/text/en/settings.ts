export const settings = {
  title: "Settings",
  sound: "Sound",
};
