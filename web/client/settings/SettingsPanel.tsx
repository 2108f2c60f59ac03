import { CloudOff } from "lucide-preact";
import { myId } from "../api/session";
import type { Settings } from "../api/types";
import { LookPreview } from "../board/LookPreview";
import { BOARD_THEMES, PIECE_SETS } from "../board/looks";
import { LevelField, SideField } from "../setup/Fields";
import { t } from "../text";
import { Complaint } from "../ui/Complaint";
import { Remark } from "../ui/Remark";
import { Section } from "../ui/Section";
import { Switch } from "../ui/Switch";
import { BlacklistField } from "./BlacklistField";
import { changeSettings, settings, settingsProblem } from "./settings";
import { LanguageChoice, ThemeChoice } from "./SiteChoices";
import { Swatches } from "./Swatches";
import { writing } from "./writing";

type Flag = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

function FlagSwitch({ name, ...words }: { name: Flag; label: string; note?: string }) {
  return (
    <Switch
      {...words}
      on={settings.value[name]}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
}

function Looks() {
  return (
    <Section title={t.settings.look}>
      <Swatches
        legend={t.settings.pieceSet}
        ids={PIECE_SETS}
        names={t.settings.pieceSets}
        picture={(id) => <LookPreview pieceSet={id} />}
        value={settings.value.piece_set}
        onChange={(id) => changeSettings({ piece_set: id })}
      />
      <Swatches
        legend={t.settings.boardTheme}
        ids={BOARD_THEMES}
        names={t.settings.boardThemes}
        picture={(id) => <LookPreview boardTheme={id} />}
        value={settings.value.board_theme}
        onChange={(id) => changeSettings({ board_theme: id })}
      />
    </Section>
  );
}

function Playing() {
  return (
    <Section title={t.settings.play}>
      <SideField
        legend={t.settings.side}
        sides={["white", "black"]}
        value={settings.value.side}
        onChange={(side) => changeSettings({ side })}
      />
      <LevelField
        legend={t.settings.level}
        value={settings.value.computer_level}
        onChange={(level) => changeSettings({ computer_level: level })}
      />
      <div>
        <FlagSwitch name="auto_move" label={t.settings.autoMove} note={t.settings.autoMoveNote} />
        <FlagSwitch name="show_captured" label={t.settings.showCaptured} />
        <FlagSwitch name="show_history" label={t.settings.showHistory} />
        <Switch
          label={t.settings.crosses}
          note={t.settings.crossesNote}
          on={writing.value.crosses}
          onChange={(crosses) => (writing.value = { crosses })}
        />
        <FlagSwitch name="sound" label={t.settings.sound} />
      </div>
    </Section>
  );
}

/** The body of the settings, for their screen and for a dialog over a game. */
export function SettingsPanel() {
  const problem = settingsProblem.value;
  return (
    <div class="settings">
      {problem?.transient ? (
        <Remark icon={CloudOff}>{t.settings.notSaved}</Remark>
      ) : (
        <Complaint problem={problem} />
      )}
      <Looks />
      <Playing />
      <Section title={t.settings.site}>
        <LanguageChoice />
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
