import type { ComponentChildren } from "preact";
import { useWidth } from "../../browser/width";

interface Props {
  class: string;
  /** The widths at which its layout changes, in pixels. */
  breakpoints: number[];
  children: ComponentChildren;
}

/** A box that is styled by its own width: `[data-from~="540"]` matches from 540 pixels up. */
export function ResponsiveBox({ breakpoints, ...box }: Props) {
  const [element, width] = useWidth<HTMLDivElement>();
  const reached = breakpoints.filter((step) => width >= step);
  return <div {...box} ref={element} data-from={reached.join(" ")} />;
}
