import { Puzzle } from "lucide-preact";
import { useCallback } from "preact/hooks";
import { addresses } from "../addresses";
import { puzzleApi } from "../api/coach";
import type { Variant } from "../api/types";
import { findVariant, variants } from "../api/variants";
import { preferences } from "../setup/preferences";
import { variantName } from "../text/variants";
import { LinkButton } from "../ui/Button";
import { NotFound, Notice, Pending } from "../ui/Notice";
import { useResource } from "../ui/resource";
import { useTitle } from "../ui/title";
import { Solver } from "./Solver";
import { loadStanding } from "./standing";
import { puzzleVariant, STOCKED } from "./stock";
import { puzzleWords } from "./words";

function Unstocked({ variant }: { variant: Variant }) {
  const words = puzzleWords.value;
  return (
    <Notice icon={Puzzle} title={words.none} advice={words.noneAdvice(variantName(variant))}>
      <div class="puzzle-variants">
        {variants.value
          .filter(({ id }) => STOCKED.includes(id))
          .map((each) => (
            <LinkButton key={each.id} href={addresses.puzzles(each.id)}>
              {variantName(each)}
            </LinkButton>
          ))}
      </div>
    </Notice>
  );
}

function Stocked({ variant, daily }: { variant: Variant; daily: boolean }) {
  const load = useCallback(
    () => Promise.all([loadStanding(variant.id), daily ? puzzleApi.daily(variant.id) : undefined]),
    [variant, daily],
  );
  const loading = useResource(load);
  if (!loading.value) return <Pending {...loading} />;
  const [standing, ofTheDay] = loading.value;
  return <Solver variant={variant} first={standing} daily={ofTheDay} />;
}

export function PuzzleScreen({ id, daily = false }: { id?: string; daily?: boolean }) {
  const variant = findVariant(id ?? puzzleVariant(preferences.value.variant));
  useTitle(daily ? puzzleWords.value.daily : puzzleWords.value.title);
  if (!variant) return <NotFound />;
  if (!STOCKED.includes(variant.id)) return <Unstocked variant={variant} />;
  return <Stocked key={variant.id} variant={variant} daily={daily} />;
}

export const DailyPuzzleScreen = ({ id }: { id: string }) => <PuzzleScreen id={id} daily />;
