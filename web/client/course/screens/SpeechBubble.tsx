import { Volume2 } from "lucide-preact";
import { Pip } from "../art/Pip";
import type { Mood } from "../play/stage";
import { readAloud, useVoice } from "../readAloud";
import { courseWords } from "../words";

/** The guide and its one sentence. A touch anywhere on them says it again. */
export function SpeechBubble({ sentence, mood }: { sentence: string; mood?: Mood }) {
  useVoice(sentence);
  return (
    <div class="speech">
      <Pip mood={mood} />
      <p class="speech__bubble" aria-live="polite">
        <span>{sentence}</span>
        <Volume2 size={26} aria-hidden />
      </p>
      <button
        type="button"
        class="speech__again"
        aria-label={courseWords.value.sayAgain}
        onClick={() => readAloud(sentence)}
      />
    </div>
  );
}
