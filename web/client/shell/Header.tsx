import { Baby, Mail, Moon, Sun, WifiOff } from "lucide-preact";
import { useLocation } from "preact-iso";
import { addresses, isAuthScreen } from "../addresses";
import { me } from "../api/session";
import { myPart } from "../api/socket/connection";
import { branding } from "../browser/branding";
import { chooseTheme, theme } from "../browser/theme";
import { Bell } from "../notifications/Bell";
import { Avatar } from "../players/Avatar";
import { nameInText } from "../players/names";
import { LanguageButton } from "../settings/LanguagePicker";
import { t } from "../text";
import { siteName } from "../text/siteName";
import { Button, LinkButton } from "../ui/buttons/Button";
import { Badge } from "../ui/feedback/Badge";
import { access } from "../user/access";
import { myProfile } from "../user/profile";
import { tabletClass } from "../user/school";
import { isAt, mainLinks } from "./links";
import { Menu } from "./Menu";
import { PupilAccount } from "./PupilAccount";
import { isPlayingOffline, Warnings } from "./Warnings";

const conversations = myPart("conversations");

function Account() {
  const { path, query, url } = useLocation();
  const user = me.value;
  if (!user) return null;
  // Signing in, the inbox and the profile all need the server, so the sign takes their room.
  if (isPlayingOffline(path)) {
    return (
      <LinkButton tone="quiet" href={addresses.offline} icon={WifiOff} label={t.offline.sign} />
    );
  }
  if (access.value.class) return <PupilAccount user={user} />;
  if (!user.registered) {
    // An app's request is all in the query.
    const here = path === addresses.consent ? url : path === addresses.home ? undefined : path;
    const next = isAuthScreen(path) ? query.next : here;
    const isSchoolTablet = tabletClass.value.code && path !== addresses.pupilSignIn;
    return (
      <>
        <Bell />
        <LinkButton href={isSchoolTablet ? addresses.pupilSignIn : addresses.signIn(next)}>
          {t.account.signIn}
        </LinkButton>
      </>
    );
  }
  const count = conversations.value?.unread ?? 0;
  return (
    <>
      <Bell />
      <LinkButton
        tone="quiet"
        href={addresses.inbox}
        icon={Mail}
        label={count > 0 ? t.shell.unread(count) : t.inbox.title}
      >
        <Badge count={count} />
      </LinkButton>
      <a
        class="header__account"
        href={addresses.profile(user.name)}
        aria-label={t.shell.profileOf(nameInText(user))}
      >
        <Avatar name={user.name} photo={access.value.child_mode ? null : myProfile.value?.photo} />
        <bdi class="truncated">{nameInText(user)}</bdi>
      </a>
    </>
  );
}

function Switches() {
  const dark = theme.value === "dark";
  return (
    <div class="header__switches">
      <LanguageButton />
      <Button
        tone="quiet"
        icon={dark ? Sun : Moon}
        label={dark ? t.shell.lightTheme : t.shell.darkTheme}
        onClick={() => chooseTheme(dark ? "light" : "dark")}
      />
    </div>
  );
}

export function Header() {
  const { path } = useLocation();
  return (
    <header class="header">
      <a class="header__brand" href={addresses.home} aria-label={siteName()}>
        <img src={branding.logo ?? "/favicon.svg"} alt="" width={28} height={28} />
        <span>{siteName()}</span>
      </a>
      <nav class="header__links" aria-label={t.shell.navigation}>
        {mainLinks().map((link) => (
          <a key={link.href} href={link.href} aria-current={isAt(link, path) && "page"}>
            {link.label}
          </a>
        ))}
      </nav>
      <Switches />
      {access.value.child_mode && !access.value.class && (
        <LinkButton tone="quiet" href={addresses.account} icon={Baby} label={t.childMode.isOn} />
      )}
      <Account />
      <Menu />
      <Warnings />
    </header>
  );
}
