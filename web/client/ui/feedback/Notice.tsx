// The states in which a screen has nothing of its own to show: loading, empty and refused.
import { CloudOff, SearchX, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { addresses } from "../../addresses";
import type { Problem } from "../../api/problem";
import { t } from "../../text";
import { explain } from "../../text/problems";
import { Button, LinkButton } from "../buttons/Button";
import { useTitle } from "../hooks/title";

interface Props {
  icon: LucideIcon;
  title: string;
  advice: string;
  /** Whether it stands inside a screen that has its own heading. */
  nested?: boolean;
  children?: ComponentChildren;
}

export function Notice({ icon: Icon, title, advice, nested, children }: Props) {
  const Heading = nested ? "h2" : "h1";
  return (
    <div class="notice">
      <Icon class="notice__icon" size={64} aria-hidden />
      <Heading>{title}</Heading>
      <p class="muted">{advice}</p>
      {children}
    </div>
  );
}

export function NotFound() {
  useTitle(t.shell.notFound);
  return (
    <Notice icon={SearchX} title={t.shell.notFound} advice={t.shell.notFoundAdvice}>
      <LinkButton tone="primary" href={addresses.home}>
        {t.actions.home}
      </LinkButton>
    </Notice>
  );
}

interface PendingProps extends Pick<Props, "nested"> {
  problem?: Problem;
  reload: () => void;
}

/** Shows a spinner while something loads, or the reason why it failed. */
export function Pending({ problem, reload, nested }: PendingProps) {
  if (problem?.status === 404) {
    if (!nested) return <NotFound />;
    return <Notice nested icon={SearchX} title={t.shell.notFound} advice={explain(problem)} />;
  }
  if (problem) {
    return (
      <Notice nested={nested} icon={CloudOff} title={t.shell.failed} advice={explain(problem)}>
        <Button tone="primary" onClick={reload}>
          {t.actions.retry}
        </Button>
      </Notice>
    );
  }
  return (
    <div class="notice notice--loading" role="status">
      <span class="spinner" />
      <p class="muted">{t.shell.loading}</p>
    </div>
  );
}
