import { useLocation } from "preact-iso";
import { useCallback, useEffect } from "preact/hooks";
import { addresses } from "../../addresses";
import { gameApi } from "../../api/resources/games";
import { variantOf } from "../../api/resources/variants";
import { myId } from "../../api/session";
import { isCorrespondence } from "../../correspondence/deadline";
import { sideOf } from "../../players/seats";
import { NotFound, Pending } from "../../ui/feedback/Notice";
import { useResource } from "../../ui/hooks/resource";
import { useTitle } from "../../ui/hooks/title";
import { analysisWords } from "../words";
import { PlanBoard } from "./PlanBoard";

/** Only a player of a correspondence game in play has this board. Others are sent to the game. */
export function PlanScreen({ id }: { id: string }) {
  const { route } = useLocation();
  const loading = useResource(useCallback(() => gameApi.game(id), [id]));
  const [game, user] = [loading.value, myId.value];
  const side = game && isCorrespondence(game) && !game.outcome ? sideOf(game, user) : undefined;
  useTitle(analysisWords.value.title);
  useEffect(() => {
    if (game && !side) route(addresses.game(game.id), true);
  }, [game, side, route]);

  if (!game || !side || !user) return <Pending {...loading} />;
  const variant = variantOf(game);
  if (!variant) return <NotFound />;
  return <PlanBoard key={`${game.id} ${user}`} first={game} {...{ variant, user, side }} />;
}
