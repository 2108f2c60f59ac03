import { useEffect } from "preact/hooks";
import { settings } from "../settings/settings";
import { t } from "../text";

/** A little slow and a little high, as one speaks to a child. */
const MANNER = { rate: 0.92, pitch: 1.25 };

function hush(): void {
  if ("speechSynthesis" in window) speechSynthesis.cancel();
}

export function readAloud(sentence: string): void {
  if (!("speechSynthesis" in window)) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(sentence);
  speechSynthesis.speak(Object.assign(utterance, MANNER, { lang: t.locale }));
}

/** Reads each new sentence, unless sounds are off. */
export function useVoice(sentence: string): void {
  const { sound } = settings.value;
  useEffect(() => {
    if (sound) readAloud(sentence);
    return hush;
  }, [sentence, sound]);
}
