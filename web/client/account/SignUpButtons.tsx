import { addresses } from "../addresses";
import { t } from "../text";
import { LinkButton } from "../ui/buttons/Button";

/**
 * The links to register or sign in, shown to a guest who reaches something that needs an account.
 */
export function SignUpButtons({ next }: { next: string }) {
  return (
    <div class="actions">
      <LinkButton tone="primary" href={addresses.register(next)}>
        {t.account.register}
      </LinkButton>
      <LinkButton href={addresses.signIn(next)}>{t.account.haveOne}</LinkButton>
    </div>
  );
}
