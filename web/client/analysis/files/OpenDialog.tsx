import { signal } from "@preact/signals";
import { CircleAlert, FileUp } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../../addresses";
import type { Problem } from "../../api/problem";
import { findVariant } from "../../api/resources/variants";
import type { UploadedGame, Variant } from "../../api/types";
import { variantName } from "../../text/variants";
import { Button } from "../../ui/buttons/Button";
import { FileButton } from "../../ui/buttons/FileButton";
import { Dialog } from "../../ui/dialogs/Dialog";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { Labelled } from "../../ui/forms/Labelled";
import { VariantSelect } from "../../ui/forms/VariantSelect";
import { useAction } from "../../ui/hooks/action";
import { documentOf } from "../model/document";
import { boardStateOf } from "../model/boardState";
import { analysisWords } from "../words";
import { FileRemark, GameList } from "./GameList";
import { readGames, type Reading } from "./upload";

/** The games of the last file that had several, kept so that another opens without a new upload. */
const listed = signal<Reading>({ games: [] });

function UploadError({ problem }: { problem: Problem | undefined }) {
  const words = analysisWords.value.open;
  const tooLarge = problem?.status === 413;
  if (!problem || !(tooLarge || ["invalid_pdn", "invalid_fen"].includes(problem.code))) {
    return <ErrorMessage problem={problem} />;
  }
  const { line = 1, code, params, message } = problem;
  return (
    <div class="error-message" role="alert">
      <CircleAlert size={18} aria-hidden />
      <div>
        <p>{words.refused}</p>
        {tooLarge ? (
          words.tooLarge
        ) : (
          <FileRemark line={line} code={code} params={params} detail={message} />
        )}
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

  const [{ problem, alternative }, setReading] = useState<Partial<Reading>>({});
  const { games, guessed } = listed.value;

  function open(game: UploadedGame, guessed?: boolean) {
    boardStateOf(findVariant(game.variant) ?? variant).replace({ ...documentOf(game), guessed });
    onClose();
    if (url !== addresses.analysis(game.variant)) route(addresses.analysis(game.variant));
  }

  function show(reading: Reading) {
    const [first, second] = reading.games;
    const only = first && !second && "nodes" in first ? first : undefined;
    listed.value = only ? { games: [] } : reading;
    setReading(reading);
    if (only) open(only, reading.guessed);
  }

  const read = (file: Blob) =>
    action.run(async () => {
      show({ games: [] });
      show(await readGames(file, variant, chosen || undefined));
    });

  return (
    <Dialog title={words.title} onClose={onClose}>
      {games.length > 0 && (
        <GameList games={games} onBoard={variant} onOpen={(game) => open(game, guessed)} />
      )}
      <Labelled label={words.text} note={words.fileNote}>
        {(attributes) => (
          <textarea
            {...attributes}
            class="input notation-text"
            rows={games.length > 0 ? 2 : 7}
            spellcheck={false}
            autocapitalize="none"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Labelled>
      <VariantSelect any={words.anyVariant} value={chosen} onChange={choose} />
      <UploadError problem={action.problem ?? problem} />
      {alternative && (
        <Button onClick={() => show({ games: alternative.games, guessed: true })}>
          {words.readAs(variantName(alternative.variant))}
        </Button>
      )}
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
