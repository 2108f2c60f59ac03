import { Info } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useCallback } from "preact/hooks";
import { addresses } from "../../addresses";
import { fairPlayApi, type Evidence } from "../../api/resources/fairPlay";
import { Byline } from "../../players/Byline";
import { nameInText } from "../../players/names";
import { t } from "../../text";
import { formatMoment } from "../../text/dates";
import { LinkButton } from "../../ui/buttons/Button";
import { InfoMessage } from "../../ui/feedback/InfoMessage";
import { Pending } from "../../ui/feedback/Notice";
import { useResource } from "../../ui/hooks/resource";
import { useTitle } from "../../ui/hooks/title";
import { Row, Section } from "../../ui/layout/Section";
import { StaffOnly } from "../StaffOnly";
import { moderationWords } from "../words";
import { ComparisonTable } from "./ComparisonTable";
import { EvidenceLink } from "../EvidenceLink";
import { ExaminedGames } from "./ExaminedGames";
import { Grounds } from "../Grounds";
import { VerdictButton } from "../VerdictButton";

function Summary({ evidence, onChanged }: { evidence: Evidence; onChanged: () => void }) {
  const words = moderationWords.value.evidence;
  const { route } = useLocation();
  const { user, grounds, marked_at } = evidence;
  return (
    <div class="card entry">
      <Byline user={user} />
      {marked_at && (
        <p>
          <strong>{words.markedAt(formatMoment(marked_at))}</strong>
        </p>
      )}
      <Grounds grounds={grounds} />
      <InfoMessage icon={Info}>{words.caution}</InfoMessage>
      <div class="actions">
        <VerdictButton
          action={marked_at ? "unmark_cheat" : "mark_cheat"}
          user={user}
          onDone={onChanged}
        />
        {!marked_at && grounds.length > 0 && (
          <VerdictButton
            action="dismiss_case"
            user={user}
            onDone={() => route(addresses.moderationCases)}
          />
        )}
      </div>
    </div>
  );
}

function Beneficiaries({ beneficiaries }: Pick<Evidence, "beneficiaries">) {
  const words = moderationWords.value.evidence;
  if (beneficiaries.length === 0) return null;
  return (
    <Section title={words.beneficiaries}>
      {beneficiaries.map(({ user, games, thrown }) => (
        <Row key={user.id} title={nameInText(user)} note={words.thrownTo({ thrown, games })}>
          <EvidenceLink user={user} />
        </Row>
      ))}
    </Section>
  );
}

function Player({ name }: { name: string }) {
  const words = moderationWords.value;
  const loading = useResource(useCallback(() => fairPlayApi.evidence(name), [name]));
  const evidence = loading.value;
  if (!evidence) return <Pending {...loading} />;
  return (
    <div class="page">
      <div class="page__head">
        <h1>{t.shell.fairPlay}</h1>
        <LinkButton href={addresses.moderationCases}>{words.cases}</LinkButton>
      </div>
      <Summary evidence={evidence} onChanged={loading.reload} />
      <Beneficiaries beneficiaries={evidence.beneficiaries} />
      {evidence.comparisons.map((comparison) => (
        <ComparisonTable
          key={`${comparison.variant} ${comparison.speed ?? ""}`}
          comparison={comparison}
        />
      ))}
      <ExaminedGames name={name} />
    </div>
  );
}

export function EvidenceScreen({ name }: { name: string }) {
  useTitle(t.shell.fairPlay);
  return (
    <StaffOnly needs="moderator">
      <Player key={name} name={name} />
    </StaffOnly>
  );
}
