export const childMode = {
  title: "Child mode",
  note: "A child can play anybody, but says and hears only set phrases such as “Good game!”. The child and other players see each other under generated names, and nobody can invite the child by name. Photos, profile texts and the guest book are hidden.",
  isOn: "Child mode is on",
  isOff: "Child mode is off",
  lockNote:
    "A parent’s PIN locks this account and this browser. The browser stays locked after signing out.",
  turnOn: "Turn on",
  turnOff: "Turn off",
  pin: "Parent’s PIN",
  pinAgain: "The PIN again",
  pinNote: "4 to 12 digits. You will need it to turn child mode off.",
  forgotten: "If you have forgotten it, ask the site’s operator.",
};
