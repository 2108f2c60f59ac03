import { t } from "../text";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";

/** The server tells a code once, so this stays until the player says that it is kept. */
export function RecoveryCode({ code, onKept }: { code: string; onKept: () => void }) {
  return (
    <div class="stack secret">
      <p>{t.account.codeAdvice}</p>
      <CopyField label={t.account.code} value={code} />
      <Button onClick={onKept}>{t.account.codeKept}</Button>
    </div>
  );
}
