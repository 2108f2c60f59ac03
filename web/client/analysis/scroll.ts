/** On a phone, the lists and the tools are a long way below the board that they change. */
export function scrollToBoard(): void {
  scrollTo({ top: 0 });
}
