import { useLocation } from "preact-iso";
import { isAuthScreen } from "../addresses";
import { forgetCode, unconfirmedCode } from "../api/session";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { Dialog } from "../ui/dialogs/Dialog";
import { CopyField } from "../ui/forms/CopyField";

/**
 * The server sends a recovery code only once, so it is shown until the player confirms saving it.
 */
export function RecoveryCode({ code }: { code: string }) {
  return (
    <div class="stack secret">
      <p>{t.account.codeAdvice}</p>
      <CopyField label={t.account.code} value={code} />
      <Button onClick={forgetCode}>{t.account.codeKept}</Button>
    </div>
  );
}

export function RecoveryCodeDialog() {
  const { path } = useLocation();
  const code = unconfirmedCode.value;
  // The screens for signing in show the code themselves.
  if (!code || isAuthScreen(path)) return null;
  return (
    <Dialog title={t.account.codeTitle}>
      <RecoveryCode code={code} />
    </Dialog>
  );
}
