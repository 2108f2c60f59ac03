/** On a phone, the lists and the tools are a long way below the board that they change. */
export function scrollToBoard(): void {
  scrollTo({ top: 0 });
}

/** Centres a list on its current entry. `scrollIntoView` would also scroll whatever holds the list. */
export function scrollToCurrent(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>("[aria-current=true]");
  const middle = current ? current.offsetTop + current.offsetHeight / 2 : 0;
  list.scrollTo({ top: middle - list.clientHeight / 2 });
}
