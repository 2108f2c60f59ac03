import { useLocation } from "preact-iso";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { addresses } from "../addresses";
import type { Challenge } from "../api/types";
import { sendChallenge } from "../newGame/start";
import { nameInText } from "../players/names";
import { Button } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { BotCard } from "./BotCard";
import { useBots } from "./useBots";
import { botWords } from "./words";

const OFFER_AFTER_MS = 10_000;

/** The search that has waited long enough. Whoever comes back to the lobby need not wait again. */
let overdue: string | undefined;

function Offer({ ticket: { variant, clock, rated } }: { ticket: Challenge }) {
  const { route } = useLocation();
  const action = useAction();
  const words = botWords.value;
  // Without an answer there is no offer, and the search goes on as it would.
  const { nearest } = useBots(variant);
  const box = useRef<HTMLDivElement>(null);
  // On a phone it comes in below the edge. A player who has scrolled past it is left alone.
  useEffect(() => {
    const below = (box.current?.getBoundingClientRect().bottom ?? 0) > innerHeight;
    if (below) box.current?.scrollIntoView({ block: "nearest" });
  }, [nearest]);
  if (!nearest) return null;
  const terms = { variant, clock, to: nearest.name, rated: rated === false ? false : undefined };
  return (
    <div ref={box} class="bot-offer">
      <p>
        <strong>{words.offer}</strong> {words.offerNote}{" "}
        <a href={addresses.bots(variant)}>{words.all}</a>
      </p>
      <BotCard bot={nearest}>
        <Button
          tone="primary"
          busy={action.busy}
          onClick={() => action.run(async () => route(await sendChallenge(terms)))}
        >
          <span aria-hidden="true">{words.play}</span>
          <span class="visually-hidden">{words.playWith(nameInText(nearest))}</span>
        </Button>
        <ErrorMessage problem={action.problem} />
      </BotCard>
    </div>
  );
}

/** Offers the nearest house bot, on the terms of a search that has found nobody yet. Key it by the ticket. */
export function BotOffer({ ticket }: { ticket: Challenge }) {
  const { id } = ticket;
  const [due, setDue] = useState(overdue === id);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      overdue = id;
      setDue(true);
    }, OFFER_AFTER_MS);
    return () => clearTimeout(timer);
  }, [id]);
  return due ? <Offer ticket={ticket} /> : null;
}
