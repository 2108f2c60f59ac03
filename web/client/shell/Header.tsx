import { Moon, Sun, WifiOff } from "lucide-preact";
import { useLocation } from "preact-iso";
import { addresses } from "../addresses";
import { Avatar } from "../account/Avatar";
import { socket } from "../api/connection";
import { me } from "../api/session";
import { theme, toggleTheme } from "../browser/theme";
import { t } from "../text";
import { Button, LinkButton } from "../ui/Button";

function Account() {
  const { path, query } = useLocation();
  const user = me.value;
  if (!user) return null;
  if (!user.registered) {
    const onForm = path === addresses.signIn() || path === addresses.register();
    const next = onForm ? query.next : path === addresses.home ? undefined : path;
    return <LinkButton href={addresses.signIn(next)}>{t.account.signIn}</LinkButton>;
  }
  return (
    <a
      class="header__account"
      href={addresses.profile(user.name)}
      aria-label={t.shell.profileOf(user.name)}
    >
      <Avatar name={user.name} />
      <bdi>{user.name}</bdi>
    </a>
  );
}

export function Header() {
  const { path } = useLocation();
  const dark = theme.value === "dark";
  const atHome = path === addresses.home || path.startsWith(addresses.variant(""));
  return (
    <header class="header">
      <a class="header__brand" href={addresses.home} aria-label={t.brand}>
        <img src="/favicon.svg" alt="" width={28} height={28} />
        <span>{t.brand}</span>
      </a>
      <nav aria-label={t.shell.navigation}>
        <a href={addresses.home} aria-current={atHome && "page"}>
          {t.shell.play}
        </a>
        <a href={addresses.history} aria-current={path === addresses.history && "page"}>
          {t.shell.history}
        </a>
      </nav>
      <Button
        tone="quiet"
        icon={dark ? Sun : Moon}
        label={dark ? t.shell.lightTheme : t.shell.darkTheme}
        onClick={toggleTheme}
      />
      <Account />
      {socket.status.value === "offline" && (
        <p class="offline" role="alert">
          <WifiOff size={18} aria-hidden />
          {t.shell.offline}
        </p>
      )}
    </header>
  );
}
