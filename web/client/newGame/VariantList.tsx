import { useEffect, useRef } from "preact/hooks";
import { variants } from "../api/resources/variants";
import type { Variant } from "../api/types";
import { isHexagonal } from "../board/model/geometry";
import { t } from "../text";
import { variantName, variantSummary } from "../text/variants";

interface Props {
  value: Variant;
  onChoose: (variant: Variant) => void;
}

/** Every variant by name and size. */
export function VariantList({ value, onChoose }: Props) {
  const panel = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const current = panel.current?.querySelector("[aria-current=true]");
    current?.scrollIntoView({ block: "nearest", inline: "center" });
  }, []);

  return (
    <div ref={panel} class="modes" role="group" aria-label={t.game.variants}>
      {variants.value.map((variant) => (
        <button
          key={variant.id}
          type="button"
          class="mode"
          title={variantSummary(variant)}
          aria-current={variant.id === value.id}
          onClick={() => onChoose(variant)}
        >
          <span>{variantName(variant)}</span>{" "}
          {!isHexagonal(variant.board) && (
            <span class="mode__size">{`${variant.board.width}×${variant.board.height}`}</span>
          )}
        </button>
      ))}
    </div>
  );
}
