import { Baby, Download, Info } from "lucide-preact";
import { loadSite } from "../api/resources/site";
import { t } from "../text";
import { InfoMessage } from "../ui/feedback/InfoMessage";
import { Pending } from "../ui/feedback/Notice";
import { useResource } from "../ui/hooks/resource";
import { useTitle } from "../ui/hooks/title";
import { Section } from "../ui/layout/Section";
import { access } from "../user/access";

const ARCHIVE = { command: "./damka", address: "http://127.0.0.1:8080", folder: "damka-data" };

function Offer() {
  const site = useResource(loadSite);
  if (!site.value) return <Pending nested {...site} />;

  const link = site.value.download_url;
  if (!link) return <InfoMessage icon={Info}>{t.offline.noDownload}</InfoMessage>;
  // A child gets no link, because it leads off the site, where child mode does not apply.
  if (access.value.child_mode) return <InfoMessage icon={Baby}>{t.offline.forParents}</InfoMessage>;
  return (
    <div class="offline__offer">
      {/* Without a target, the router would take a file on this host for a screen. */}
      <a class="button button--primary" href={link} target="_blank" rel="noreferrer">
        <Download size={18} aria-hidden />
        {t.offline.download}
      </a>
      <p class="muted">{t.offline.source(new URL(link).host)}</p>
    </div>
  );
}

export function OfflineScreen() {
  useTitle(t.offline.title);
  return (
    <div class="page offline">
      <h1>{t.offline.title}</h1>
      <p>{t.offline.pitch}</p>
      <Offer />
      <Section title={t.offline.how}>
        <ol class="numbered">
          <li>{t.offline.unpack}</li>
          <li>
            {t.offline.run} <code>{ARCHIVE.command}</code>
          </li>
          <li>
            {t.offline.open} <code>{ARCHIVE.address}</code>
          </li>
        </ol>
      </Section>
      <Section title={t.offline.games}>
        <p>
          {t.offline.kept} <code>{ARCHIVE.folder}</code>
        </p>
        <p>{t.offline.apart}</p>
      </Section>
    </div>
  );
}
