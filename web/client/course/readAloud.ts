import { useEffect } from "preact/hooks";
import { t } from "../text";
import { settings } from "../user/settings";

/** The voice is a little slow and a little high, as one speaks to a child. */
const VOICE = { rate: 0.92, pitch: 1.25 };

function stopSpeaking(): void {
  if ("speechSynthesis" in window) speechSynthesis.cancel();
}

export function readAloud(sentence: string): void {
  if (!("speechSynthesis" in window)) return;
  stopSpeaking();
  const utterance = new SpeechSynthesisUtterance(sentence);
  speechSynthesis.speak(Object.assign(utterance, VOICE, { lang: t.locale }));
}

/** Reads each new sentence, unless sounds are off. */
export function useVoice(sentence: string): void {
  const { sound } = settings.value;
  useEffect(() => {
    if (sound) readAloud(sentence);
    return stopSpeaking;
  }, [sentence, sound]);
}
