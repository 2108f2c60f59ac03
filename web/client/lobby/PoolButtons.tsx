import { findVariant } from "../api/resources/variants";
import type { Pool } from "../api/types";
import { t } from "../text";
import { writePace } from "../text/clock";
import { variantName } from "../text/variants";
import { Button } from "../ui/buttons/Button";

interface Props {
  title: string;
  pools: Pool[];
  /** The variant that need not be named, since the player has chosen it. */
  chosen: string;
  onJoin: (pool: Pool) => void;
}

/** Pools in which somebody waits. One press joins one. */
export function PoolButtons({ title, pools, chosen, onJoin }: Props) {
  if (pools.length === 0) return null;
  return (
    <div class="pools" role="group" aria-label={title}>
      <p>{title}</p>
      {pools.map((pool) => {
        const variant = pool.variant === chosen ? undefined : findVariant(pool.variant);
        const label = [variant && variantName(variant), writePace(pool)]
          .filter(Boolean)
          .join(" · ");
        return (
          <Button key={label} onClick={() => onJoin(pool)}>
            {label} <span class="pools__count">{t.lobby.waiting(pool.waiting)}</span>
          </Button>
        );
      })}
    </div>
  );
}
