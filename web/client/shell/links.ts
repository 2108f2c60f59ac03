import {
  BookOpen,
  CalendarDays,
  CircleUser,
  Code,
  Download,
  GraduationCap,
  HeartHandshake,
  History,
  Library,
  Medal,
  MessagesSquare,
  Microscope,
  NotebookText,
  PawPrint,
  Play,
  Puzzle,
  Scale,
  School,
  Settings,
  Shield,
  ShieldCheck,
  Trophy,
  Tv,
  UserPlus,
  Users,
  Wrench,
  type LucideIcon,
} from "lucide-preact";
import { addresses } from "../addresses";
import { me } from "../api/session";
import { chosenVariant } from "../newGame/chosenVariant";
import { preferences } from "../newGame/preferences";
import { puzzleVariant } from "../puzzles/variants";
import { t } from "../text";
import { access } from "../user/access";

export interface Link {
  href: string;
  label: string;
  icon: LucideIcon;
}

const variantId = () => chosenVariant()?.id ?? preferences.value.variant;

/** A pupil meets only their class and what is shared with it, the computer and the bots. */
const FOR_PUPILS = [
  "play",
  "puzzles",
  "learn",
  "studies",
  "library",
  "history",
  "rules",
  "bots",
  "settings",
  "offline",
];

const isOffered = ({ href }: Link) => !access.value.class || FOR_PUPILS.includes(sectionOf(href));

/** These six are in the header where there is room, and otherwise in the menu. */
export function mainLinks(): Link[] {
  return [
    { href: addresses.home, label: t.shell.play, icon: Play },
    { href: addresses.lobby, label: t.shell.lobby, icon: Users },
    { href: addresses.tournaments, label: t.shell.tournaments, icon: Trophy },
    { href: addresses.puzzles(puzzleVariant(variantId())), label: t.shell.puzzles, icon: Puzzle },
    { href: addresses.learn, label: t.shell.learn, icon: GraduationCap },
    { href: addresses.analysis(variantId()), label: t.shell.analysis, icon: Microscope },
  ].filter(isOffered);
}

export function otherLinks(): Link[] {
  const { moderator, administrator, lacks_second_factor, marked_at, child_mode } = access.value;
  const guest = me.value?.registered === false;
  return [
    guest && { href: addresses.register(), label: t.account.register, icon: UserPlus },
    { href: addresses.clubs, label: t.shell.clubs, icon: Shield },
    !child_mode && { href: addresses.classes, label: t.shell.classes, icon: School },
    { href: addresses.studies, label: t.shell.studies, icon: NotebookText },
    { href: addresses.library, label: t.shell.library, icon: Library },
    { href: addresses.history, label: t.shell.history, icon: History },
    {
      href: addresses.leaderboard(chosenVariant()?.ratable ? variantId() : undefined),
      label: t.shell.leaderboard,
      icon: Medal,
    },
    { href: addresses.rules(variantId()), label: t.shell.rules, icon: BookOpen },
    { href: addresses.friends, label: t.shell.friends, icon: HeartHandshake },
    { href: addresses.correspondence, label: t.slowGame.title, icon: CalendarDays },
    { href: addresses.bots(), label: t.shell.bots, icon: PawPrint },
    { href: addresses.watch, label: t.shell.watch, icon: Tv },
    { href: addresses.settings, label: t.settings.title, icon: Settings },
    { href: addresses.account, label: t.shell.account, icon: CircleUser },
    !child_mode && { href: addresses.guestBook, label: t.guestBook.title, icon: MessagesSquare },
    !!marked_at && { href: addresses.fairPlay, label: t.shell.fairPlay, icon: Scale },
    // Somebody whose role waits for a second factor is told so there.
    (moderator || !!lacks_second_factor) && {
      href: addresses.moderation,
      label: t.shell.moderation,
      icon: ShieldCheck,
    },
    !!administrator && { href: addresses.admin, label: t.shell.admin, icon: Wrench },
    { href: addresses.offline, label: t.offline.title, icon: Download },
    { href: addresses.developers, label: t.shell.developers, icon: Code },
  ]
    .filter((link) => link !== false)
    .filter(isOffered);
}

/** The first screen is also at /play/{variant}. */
const sectionOf = (address: string) => /^\/([^/]+)/.exec(address)?.[1] ?? "play";

export const isAt = ({ href }: Link, path: string) => sectionOf(href) === sectionOf(path);
