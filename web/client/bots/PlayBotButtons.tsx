import { SlidersHorizontal } from "lucide-preact";
import { useLocation } from "preact-iso";
import type { Bot, Variant } from "../api/types";
import { challengeBot } from "../newGame/start";
import { BotTerms } from "../newGame/TermFields";
import { nameInText } from "../players/names";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { Dialog } from "../ui/dialogs/Dialog";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { Form } from "../ui/forms/Form";
import { useAction } from "../ui/hooks/action";
import { botWords } from "./words";

interface Props {
  bot: Bot;
  variant: Variant;
  tone?: "primary";
}

/** One button plays a house bot on the terms last chosen, and the other asks for them first. */
export function PlayBotButtons({ bot, variant, tone }: Props) {
  const { route } = useLocation();
  const action = useAction();
  const words = botWords.value;
  const name = nameInText(bot);
  const play = async () => route(await challengeBot(variant, bot.name));
  return (
    <>
      <Button tone={tone} busy={action.busy} onClick={() => action.run(play)}>
        <span aria-hidden="true">{words.play}</span>
        <span class="visually-hidden">{words.playWith(name)}</span>
      </Button>
      <DialogButton
        icon={SlidersHorizontal}
        label={words.chooseTerms(name)}
        dialog={(close) => (
          <Dialog title={words.playWith(name)} onClose={close}>
            <Form submitLabel={t.terms.start} onSubmit={play}>
              <BotTerms variant={variant} />
            </Form>
          </Dialog>
        )}
      />
      <ErrorMessage problem={action.problem} />
    </>
  );
}
