import { useCallback } from "preact/hooks";
import { gameApi } from "../api/resources/games";
import { variantOf } from "../api/resources/variants";
import { myId } from "../api/session";
import { sideOf } from "../players/seats";
import { NotFound, Pending } from "../ui/feedback/Notice";
import { useResource } from "../ui/hooks/resource";
import { GameView } from "./GameView";

export function GameScreen({ id }: { id: string }) {
  const loading = useResource(useCallback(() => gameApi.game(id), [id]));
  const game = loading.value;
  if (!game) return <Pending {...loading} />;
  const variant = variantOf(game);
  if (!variant) return <NotFound />;
  const seat = sideOf(game, myId.value);
  return <GameView key={`${game.id} ${seat ?? ""}`} first={game} variant={variant} seat={seat} />;
}
