import type { ComponentChildren } from "preact";
import { addresses } from "../addresses";
import type { Bot } from "../api/types";
import { Avatar } from "../players/Avatar";
import { UserName } from "../players/UserName";
import { t } from "../text";
import { lookUp } from "../text/lookup";
import { botWords } from "./words";

/** How a house bot plays, in a line. */
export const mannerOf = ({ manner }: Bot) => manner && lookUp(botWords.value.manners, manner);

/** A bot's picture, name and rating, with a line about it and the buttons to play it. */
export function BotCard({ bot, children }: { bot: Bot; children: ComponentChildren }) {
  return (
    <div class="bot-card">
      <Avatar name={bot.name} />
      <div class="bot-card__words">
        <p class="bot-card__name">
          <a class="quiet-link" href={addresses.profile(bot.name)}>
            <UserName user={bot} />
          </a>{" "}
          <span class="bot-card__rating">
            <span class="visually-hidden">{t.profile.rating}</span> {bot.rating}
          </span>
        </p>
        <p class="bot-card__note">
          {bot.house ? (
            mannerOf(bot)
          ) : (
            <span class="presence-mark" data-online={bot.online}>
              {bot.online ? t.game.online : botWords.value.offline}
            </span>
          )}
        </p>
      </div>
      <div class="bot-card__buttons">{children}</div>
    </div>
  );
}
