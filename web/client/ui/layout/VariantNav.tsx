import { useLayoutEffect, useRef } from "preact/hooks";
import { variants } from "../../api/resources/variants";
import type { Variant } from "../../api/types";
import { t } from "../../text";
import { variantName } from "../../text/variants";

interface Props {
  current: Variant;
  addressOf: (id: string) => string;
  /** The variants that have this page, if not all. */
  among?: Variant[];
}

/** The same page for every other variant: a column beside it, or on a phone a strip above it. */
export function VariantNav({ current, addressOf, among = variants.value }: Props) {
  const strip = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const link = strip.current?.querySelector<HTMLElement>("[aria-current=page]");
    if (!strip.current || !link) return;
    strip.current.scrollLeft = link.offsetLeft - (strip.current.clientWidth - link.offsetWidth) / 2;
  }, [current]);

  return (
    <nav ref={strip} class="variant-nav" aria-label={t.home.variantList}>
      {among.map((variant) => (
        <a
          key={variant.id}
          href={addressOf(variant.id)}
          aria-current={variant.id === current.id && "page"}
        >
          {variantName(variant)}
        </a>
      ))}
    </nav>
  );
}
