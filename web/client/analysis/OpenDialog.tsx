import { signal } from "@preact/signals";
import { CircleAlert, FileUp } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import type { Problem } from "../api/problem";
import type { UploadedGame, Variant } from "../api/types";
import { findVariant } from "../api/variants";
import { useAction } from "../ui/action";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Labelled } from "../ui/Labelled";
import { VariantSelect } from "../ui/VariantSelect";
import { FileRemark, GameList } from "./GameList";
import { studyOf, workOn } from "./study";
import { readGames, type Entry } from "./upload";
import { analysisWords } from "./words";

/** Of the last file that had several, so that the next is opened without sending it again. */
const games = signal<Entry[]>([]);

function Fault({ problem }: { problem: Problem | undefined }) {
  const words = analysisWords.value.open;
  const tooLarge = problem?.status === 413;
  if (!problem || !(tooLarge || ["invalid_pdn", "invalid_fen"].includes(problem.code))) {
    return <Complaint problem={problem} />;
  }
  const [, line, detail = problem.message] = /^Line (\d+): (.*)/s.exec(problem.message) ?? [];
  return (
    <div class="complaint" role="alert">
      <CircleAlert size={18} aria-hidden />
      <div>
        <p>{words.refused}</p>
        {tooLarge ? words.tooLarge : <FileRemark line={Number(line ?? 1)} detail={detail} />}
      </div>
    </div>
  );
}

/** Nothing on the board changes until a game has been read whole. */
export function OpenDialog({ variant, onClose }: { variant: Variant; onClose: () => void }) {
  const words = analysisWords.value.open;
  const { route, url } = useLocation();
  const [text, setText] = useState("");
  const [chosen, choose] = useState("");
  const action = useAction();

  function open(game: UploadedGame) {
    studyOf(findVariant(game.variant) ?? variant).replace(workOn(game));
    onClose();
    if (url !== addresses.analysis(game.variant)) route(addresses.analysis(game.variant));
  }

  const read = (file: Blob) =>
    action.run(async () => {
      games.value = [];
      const found = await readGames(file, variant.id, chosen || undefined);
      const [first] = found;
      if (found.length === 1 && first && "nodes" in first) open(first);
      else games.value = found;
    });

  return (
    <Dialog title={words.title} onClose={onClose}>
      {games.value.length > 0 && <GameList games={games.value} onOpen={open} />}
      <Labelled label={words.text} note={words.fileNote}>
        {(ties) => (
          <textarea
            {...ties}
            class="input notation-text"
            rows={games.value.length > 0 ? 2 : 7}
            spellcheck={false}
            autocapitalize="none"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Labelled>
      <VariantSelect any={words.anyVariant} value={chosen} onChange={choose} />
      <Fault problem={action.problem} />
      <div class="button-row">
        <FileButton icon={FileUp} onPick={read}>
          {words.file}
        </FileButton>
        <Button
          tone="primary"
          disabled={!text.trim()}
          busy={action.busy}
          onClick={() => read(new Blob([text]))}
        >
          {words.submit}
        </Button>
      </div>
    </Dialog>
  );
}
