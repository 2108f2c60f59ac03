import { PencilRuler, RotateCcw } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useLayoutEffect } from "preact/hooks";
import { addresses } from "../addresses";
import type { Variant } from "../api/types";
import { sideToMove } from "../board/position";
import { readSetup, writeSetup } from "../position/fen";
import { chosenVariant } from "../setup/chosen";
import { t } from "../text";
import { variantName } from "../text/variants";
import { Button, LinkButton } from "../ui/Button";
import { NotFound } from "../ui/Notice";
import { useTitle } from "../ui/title";
import { VariantSelect } from "../ui/VariantSelect";
import { Desk } from "./Desk";
import { FileRemark } from "./GameList";
import { studyOf } from "./study";
import { playersOf } from "./tags";
import { analysisWords } from "./words";
import { workAt, type Work } from "./work";
import { factsOf } from "./writing";

/** What the file said of its game, and what the server said of the file. */
function Source({ variant, work }: { variant: Variant; work: Work }) {
  const { tags, warnings, guessed } = work;
  const [players, facts] = [playersOf(tags, variant), factsOf(tags, variant).join(" · ")];
  return (
    <>
      {(players || facts) && (
        <p class="desk__source">
          <strong>{players}</strong> <span class="desk__note">{facts}</span>
        </p>
      )}
      {guessed && (
        <p class="desk__note">{analysisWords.value.open.guessed(variantName(variant))}</p>
      )}
      {warnings.length > 0 && (
        <details class="desk__note">
          <summary>{analysisWords.value.open.warnings(warnings.length)}</summary>
          {warnings.map((warning, index) => (
            <FileRemark key={index} {...warning} />
          ))}
        </details>
      )}
    </>
  );
}

function Analysis({ variant }: { variant: Variant }) {
  const words = analysisWords.value;
  const { route, query } = useLocation();
  const study = studyOf(variant);
  const linked = query.fen === undefined ? undefined : readSetup(query.fen, variant);
  const fen = linked && !("fault" in linked) ? writeSetup(linked, variant) : undefined;

  // The address gives the position up, or a reload would put it over whatever came after.
  useLayoutEffect(() => {
    if (!fen) return;
    study.replace(workAt(fen));
    route(addresses.analysis(variant.id), true);
  }, [fen, study, variant, route]);

  return (
    <Desk study={study} viewer={sideToMove(fen ?? study.tree.value.root.fen)}>
      <h1>{words.title}</h1>
      {linked && "fault" in linked && (
        <p class="complaint" role="alert">
          {t.position.faults[linked.fault](linked.at)}
        </p>
      )}
      <Source variant={variant} work={study.work.value} />
      <VariantSelect value={variant.id} onChange={(id) => route(addresses.analysis(id))} />
      <div class="desk__tools">
        <LinkButton icon={PencilRuler} href={addresses.position(variant.id, study.node.value.fen)}>
          {words.setUp}
        </LinkButton>
        <Button icon={RotateCcw} onClick={() => study.replace(workAt(variant.start))}>
          {words.reset}
        </Button>
      </div>
      <p class="desk__note desk__keys">{words.keys}</p>
    </Desk>
  );
}

export function AnalysisScreen({ id }: { id?: string }) {
  const variant = chosenVariant(id);
  useTitle(analysisWords.value.title);
  return variant ? <Analysis key={variant.id} variant={variant} /> : <NotFound />;
}
