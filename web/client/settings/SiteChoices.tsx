import { chooseTheme, chosenTheme, THEMES } from "../browser/theme";
import { LANGUAGES, t } from "../text";
import { Choice } from "../ui/forms/Choice";
import { language } from "../user/language";
import { changeSettings } from "../user/settings";

export function LanguageChoice() {
  const options = Object.entries(LANGUAGES).map(([value, { name }]) => ({
    value,
    label: <span lang={value}>{name}</span>,
  }));
  return (
    <Choice<string>
      legend={t.settings.language}
      options={options}
      value={language.value}
      onChange={(tag) => changeSettings({ language: tag })}
    />
  );
}

export function ThemeChoice() {
  const options = THEMES.map((value) => ({ value, label: t.settings.themes[value] }));
  return (
    <Choice
      legend={t.settings.theme}
      options={options}
      value={chosenTheme.value}
      onChange={chooseTheme}
    />
  );
}
