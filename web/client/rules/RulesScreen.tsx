import { Play } from "lucide-preact";
import { addresses } from "../addresses";
import type { Variant } from "../api/types";
import { chosenVariant } from "../newGame/chosenVariant";
import { variantName } from "../text/variants";
import { LinkButton } from "../ui/buttons/Button";
import { NotFound } from "../ui/feedback/Notice";
import { useTitle } from "../ui/hooks/title";
import { VariantNav } from "../ui/layout/VariantNav";
import { VariantRules } from "./VariantRules";
import { ruleWords } from "./words";

function Rules({ variant }: { variant: Variant }) {
  const words = ruleWords.value;
  useTitle(words.title(variantName(variant)));
  return (
    <div class="with-nav">
      <VariantNav current={variant} addressOf={addresses.rules} />
      <div class="with-nav__page">
        <div class="page__head">
          <div>
            <p class="eyebrow">{words.eyebrow}</p>
            <h1>{variantName(variant)}</h1>
          </div>
          <LinkButton tone="primary" icon={Play} href={addresses.variant(variant.id)}>
            {words.play}
          </LinkButton>
        </div>
        <VariantRules variant={variant} />
      </div>
    </div>
  );
}

export function RulesScreen({ id }: { id?: string }) {
  const variant = chosenVariant(id);
  return variant ? <Rules variant={variant} /> : <NotFound />;
}
