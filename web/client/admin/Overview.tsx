import { CircleAlert, CircleCheck, RefreshCw } from "lucide-preact";
import { adminApi, type Overview as Report } from "../api/resources/admin";
import { PlayerLink } from "../players/PlayerLink";
import { t } from "../text";
import { formatMoment } from "../text/dates";
import { Button } from "../ui/buttons/Button";
import { Pending } from "../ui/feedback/Notice";
import { Folded } from "../ui/forms/Folded";
import { useResource } from "../ui/hooks/resource";
import { Row, Section } from "../ui/layout/Section";
import { GamesChart } from "./GamesChart";
import { adminWords } from "./words";

function Count({ label, count }: { label: string; count?: number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{count?.toLocaleString(t.locale) ?? adminWords.value.away}</dd>
    </div>
  );
}

function Activity({ online, games }: Report) {
  const words = adminWords.value;
  return (
    <Section title={words.activity}>
      <dl class="site-counts">
        <Count label={words.online} count={online?.count} />
        <Count label={words.inPlay} count={games?.in_play} />
      </dl>
      {!!online?.items.length && (
        <Folded title={words.whoIsOnline}>
          <ul class="columns">
            {online.items.map((user) => (
              <li key={user.id}>
                <PlayerLink user={user} />
              </li>
            ))}
          </ul>
        </Folded>
      )}
      {games && <GamesChart days={games.by_day} />}
    </Section>
  );
}

function describeBackups(backups: Report["backups"]): string {
  const words = adminWords.value;
  if (!backups) return words.noBackups;
  return backups.last_at ? formatMoment(backups.last_at) : words.noBackupYet;
}

function Health({ services, backups }: Report) {
  const words = adminWords.value;
  return (
    <Section title={words.health}>
      <ul class="service-list">
        {services.map(({ name, serving }) => {
          const Icon = serving ? CircleCheck : CircleAlert;
          return (
            <li key={name} data-serving={serving}>
              <Icon size={16} aria-hidden />
              <code>{name}</code>{" "}
              <span class={serving ? "visually-hidden" : undefined}>
                {serving ? words.serving : words.away}
              </span>
            </li>
          );
        })}
      </ul>
      <Row title={words.lastBackup} note={describeBackups(backups)}>
        {backups?.overdue && <strong class="error-message">{words.overdue}</strong>}
      </Row>
    </Section>
  );
}

/** The page's heading, and how the site does. The rest of the page works even if this fails. */
export function Overview() {
  const loading = useResource(adminApi.overview);
  return (
    <>
      <div class="page__head">
        <h1>{t.shell.admin}</h1>
        <Button icon={RefreshCw} onClick={loading.reload}>
          {adminWords.value.refresh}
        </Button>
      </div>
      {loading.value ? (
        <>
          <Activity {...loading.value} />
          <Health {...loading.value} />
        </>
      ) : (
        <Pending nested {...loading} />
      )}
    </>
  );
}
