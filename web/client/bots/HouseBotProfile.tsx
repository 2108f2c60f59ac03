import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { variants } from "../api/resources/variants";
import type { User, Variant } from "../api/types";
import { chosenRatableVariant } from "../newGame/chosenVariant";
import { botTerms } from "../newGame/start";
import { Avatar } from "../players/Avatar";
import { UserName } from "../players/UserName";
import { t } from "../text";
import { Pending } from "../ui/feedback/Notice";
import { VariantSelect } from "../ui/forms/VariantSelect";
import { mannerOf } from "./BotCard";
import { PlayBotButtons } from "./PlayBotButtons";
import { useBots } from "./useBots";
import { botWords } from "./words";

function Offer({ user, variant }: { user: User; variant: Variant }) {
  const { bots, ...loading } = useBots(variant.id);
  const bot = bots?.find(({ id }) => id === user.id);
  if (!bots) return <Pending nested {...loading} />;
  if (!bot) return <p>{t.problems.bot_variant}</p>;
  return (
    <>
      <p>
        <strong>{t.profile.startingRating(bot.rating)}</strong>
        <br />
        {mannerOf(bot)}
      </p>
      <div class="bot-card__buttons">
        <PlayBotButtons bot={bot} variant={variant} tone="primary" />
      </div>
      <p class="note">{botTerms(variant)}</p>
    </>
  );
}

/** A house bot has no story and reads no messages, so its page says how it plays, and offers a game. */
export function HouseBotProfile({ user }: { user: User }) {
  const [id, choose] = useState<string>();
  const variant = chosenRatableVariant(id);
  if (!variant) return null;
  return (
    <div class="card house-bot">
      <Avatar name={user.name} />
      <h1>
        <UserName user={user} />
      </h1>
      <p class="muted">{botWords.value.about}</p>
      <VariantSelect
        among={variants.value.filter(({ ratable }) => ratable).map(({ id }) => id)}
        value={variant.id}
        onChange={choose}
      />
      <Offer user={user} variant={variant} />
      <a href={addresses.bots(variant.id)}>{botWords.value.all}</a>
    </div>
  );
}
