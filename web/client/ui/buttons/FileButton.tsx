import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props extends Omit<ComponentProps<typeof Button>, "onClick"> {
  accept?: string;
  onPick: (file: File) => void;
}

/** A button that asks for one file. */
export function FileButton({ accept, onPick, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);

  function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) onPick(file);
    // Without this, picking the same file again after a refusal would fire no event.
    input.value = "";
  }

  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        onChange={(event) => pick(event.currentTarget)}
      />
    </>
  );
}
