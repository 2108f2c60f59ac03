/** On a phone, the lists and the tools are a long way below the board that they change. */
export function scrollToBoard(): void {
  scrollTo({ top: 0 });
}

/** Centres a list on its current entry. `scrollIntoView` would also scroll whatever holds the list. */
export function scrollToCurrent(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>("[aria-current=true]");
  const { offsetTop = 0, offsetLeft = 0, offsetHeight = 0, offsetWidth = 0 } = current ?? {};
  list.scrollTo({
    top: offsetTop + (offsetHeight - list.clientHeight) / 2,
    left: offsetLeft + (offsetWidth - list.clientWidth) / 2,
  });
}
