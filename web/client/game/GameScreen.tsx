import { useCallback } from "preact/hooks";
import { gameApi } from "../api/games";
import { myId } from "../api/session";
import { variantOf } from "../api/variants";
import { NotFound, Pending } from "../ui/Notice";
import { useResource } from "../ui/resource";
import { AtTable } from "./AtTable";
import { sideOf } from "./seats";

export function GameScreen({ id }: { id: string }) {
  const loading = useResource(useCallback(() => gameApi.game(id), [id]));
  const game = loading.value;
  if (!game) return <Pending {...loading} />;
  const variant = variantOf(game);
  if (!variant) return <NotFound />;
  const seat = sideOf(game, myId.value);
  return <AtTable key={`${game.id} ${seat ?? ""}`} first={game} variant={variant} seat={seat} />;
}
