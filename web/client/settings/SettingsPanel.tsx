import { CloudOff } from "lucide-preact";
import { myId } from "../api/session";
import { BOARD_THEMES, PIECE_SETS } from "../board/appearance";
import { AppearancePreview } from "../board/AppearancePreview";
import { LevelField, SideField } from "../newGame/Fields";
import { t } from "../text";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { InfoMessage } from "../ui/feedback/InfoMessage";
import { Switch } from "../ui/forms/Switch";
import { Section } from "../ui/layout/Section";
import { notationSettings } from "../user/notation";
import { changeSettings, settings, settingsProblem } from "../user/settings";
import { BlacklistField } from "./BlacklistField";
import { FlagSwitch } from "./FlagSwitch";
import { LanguagePicker } from "./LanguagePicker";
import { Swatches } from "./Swatches";
import { ThemeChoice } from "./ThemeChoice";

function Looks() {
  return (
    <Section title={t.settings.look}>
      <Swatches
        legend={t.settings.pieceSet}
        ids={PIECE_SETS}
        names={t.settings.pieceSets}
        picture={(id) => <AppearancePreview pieceSet={id} />}
        value={settings.value.piece_set}
        onChange={(id) => changeSettings({ piece_set: id })}
      />
      <Swatches
        legend={t.settings.boardTheme}
        ids={BOARD_THEMES}
        names={t.settings.boardThemes}
        picture={(id) => <AppearancePreview boardTheme={id} />}
        value={settings.value.board_theme}
        onChange={(id) => changeSettings({ board_theme: id })}
      />
    </Section>
  );
}

interface Props {
  /** The level of the game under the settings, which is shown in place of the saved one. */
  level?: number;
  onLevel?: (level: number) => void;
}

function Playing({ level, onLevel }: Props) {
  return (
    <Section title={t.settings.play}>
      <SideField
        legend={t.settings.side}
        sides={["white", "black"]}
        value={
          (["white", "red", "black"] as const).find((side) => side === settings.value.side) ??
          "random"
        }
        onChange={(side) => changeSettings({ side })}
      />
      <LevelField
        legend={t.settings.level}
        value={level ?? settings.value.computer_level}
        onChange={(chosen) => {
          changeSettings({ computer_level: chosen });
          onLevel?.(chosen);
        }}
      />
      <div>
        <FlagSwitch name="auto_move" label={t.settings.autoMove} note={t.settings.autoMoveNote} />
        <FlagSwitch name="show_captured" label={t.settings.showCaptured} />
        <FlagSwitch name="show_history" label={t.settings.showHistory} />
        <Switch
          label={t.settings.crosses}
          note={t.settings.crossesNote}
          on={notationSettings.value.crosses}
          onChange={(crosses) => (notationSettings.value = { crosses })}
        />
        <FlagSwitch name="sound" label={t.settings.sound} />
      </div>
    </Section>
  );
}

/** The body of the settings, for their screen and for a dialog over a game. */
export function SettingsPanel(props: Props) {
  const problem = settingsProblem.value;
  return (
    <div class="settings">
      {problem?.transient ? (
        <InfoMessage icon={CloudOff}>{t.settings.notSaved}</InfoMessage>
      ) : (
        <ErrorMessage problem={problem} />
      )}
      <Looks />
      <Playing {...props} />
      <Section title={t.settings.site}>
        <LanguagePicker />
        <ThemeChoice />
      </Section>
      <Section title={t.settings.people}>
        <FlagSwitch
          name="refuse_invitations"
          label={t.settings.refuseInvitations}
          note={t.settings.refuseInvitationsNote}
        />
        <BlacklistField key={myId.value} />
      </Section>
    </div>
  );
}
