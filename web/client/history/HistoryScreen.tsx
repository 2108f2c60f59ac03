import { Download, ScrollText } from "lucide-preact";
import { addresses } from "../addresses";
import { playerApi } from "../api/players";
import { me } from "../api/session";
import { t } from "../text";
import { LinkButton } from "../ui/Button";
import { Notice, Pending } from "../ui/Notice";
import { useResource } from "../ui/request";
import { useTitle } from "../ui/title";
import { Games } from "./HistoryList";

function History() {
  const loading = useResource(playerApi.history);
  const [page, user] = [loading.value, me.value];
  if (!page || !user) return <Pending {...loading} />;

  const empty = page.items.length === 0;
  return (
    <div class="page">
      <div class="page__head">
        <h1>{t.history.title}</h1>
        {!empty && (
          <LinkButton
            icon={Download}
            href={playerApi.pdnAddress(user.name)}
            download="damka-games.pdn"
          >
            {t.history.downloadAll}
          </LinkButton>
        )}
      </div>
      {!empty && !user.registered && (
        <p class="muted">
          {t.history.guestNote}{" "}
          <a href={addresses.register(addresses.history)}>{t.account.register}</a>
        </p>
      )}
      {empty ? (
        <div class="card">
          <Notice nested icon={ScrollText} title={t.history.empty} advice={t.history.emptyAdvice}>
            <LinkButton tone="primary" href={addresses.home}>
              {t.history.play}
            </LinkButton>
          </Notice>
        </div>
      ) : (
        <Games first={page} />
      )}
    </div>
  );
}

export function HistoryScreen() {
  useTitle(t.history.title);
  // Signing in from another tab makes it somebody else's history.
  return <History key={me.value?.id} />;
}
