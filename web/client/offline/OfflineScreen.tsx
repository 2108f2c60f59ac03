import { Baby, Download, Info } from "lucide-preact";
import { access } from "../account/access";
import { loadSite } from "../api/site";
import { t } from "../text";
import { Pending } from "../ui/Notice";
import { Remark } from "../ui/Remark";
import { useResource } from "../ui/resource";
import { Section } from "../ui/Section";
import { useTitle } from "../ui/title";

const ARCHIVE = { command: "./damka", address: "http://127.0.0.1:8080", folder: "damka-data" };

function Offer() {
  const site = useResource(loadSite);
  if (!site.value) return <Pending nested {...site} />;

  const link = site.value.download_url;
  if (!link) return <Remark icon={Info}>{t.offline.noDownload}</Remark>;
  // Nothing else on the site leads off it, and child mode would not follow.
  if (access.value.child_mode) return <Remark icon={Baby}>{t.offline.forParents}</Remark>;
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
