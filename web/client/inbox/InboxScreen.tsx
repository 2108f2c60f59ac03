import { Mail, MessageCircle, SquarePen } from "lucide-preact";
import { useLocation } from "preact-iso";
import { NAME } from "../account/limits";
import { SignUpButtons } from "../account/SignUpButtons";
import { addresses } from "../addresses";
import { messageApi, type Conversation } from "../api/resources/messages";
import { playerApi } from "../api/resources/players";
import { me } from "../api/session";
import { Avatar } from "../players/Avatar";
import { t } from "../text";
import { formatMoment } from "../text/dates";
import { Notice, Pending } from "../ui/feedback/Notice";
import { NameForm } from "../ui/forms/NameForm";
import { useNews } from "../ui/hooks/news";
import { usePages } from "../ui/hooks/pages";
import { useTitle } from "../ui/hooks/title";
import { LoadMoreButton } from "../ui/LoadMoreButton";
import { Thread } from "./Thread";

function Entry({ conversation, open }: { conversation: Conversation; open?: string }) {
  const {
    with: { name },
    unread,
    updated_at,
  } = conversation;
  return (
    <a
      class="conversation"
      href={addresses.conversation(name)}
      aria-current={name === open && "page"}
    >
      <Avatar name={name} />
      <span>
        <bdi>{name}</bdi> <time dateTime={updated_at}>{formatMoment(updated_at)}</time>
      </span>
      {unread > 0 && (
        <span class="badge" role="img" aria-label={t.inbox.unread(unread)}>
          {unread}
        </span>
      )}
    </a>
  );
}

function Inbox({ name }: { name?: string }) {
  const { route } = useLocation();
  const list = usePages(messageApi.conversations);
  useNews(
    ({ type }) => (type === "message" || type === "message_deleted") && list.reload(),
    list.reload,
  );
  const start = async (typed: string) =>
    route(addresses.conversation((await playerApi.profile(typed)).name));

  return (
    <div class="card inbox" data-open={name !== undefined}>
      <h1>{t.inbox.title}</h1>
      <div class="inbox__list">
        <NameForm
          label={t.inbox.recipient}
          maxLength={NAME.maxLength}
          icon={SquarePen}
          submitLabel={t.inbox.write}
          onSubmit={start}
        />
        {!list.items && <Pending nested {...list} />}
        {list.items?.length === 0 && (
          <Notice nested icon={Mail} title={t.inbox.empty} advice={t.inbox.emptyAdvice} />
        )}
        <ul>
          {list.items?.map((conversation) => (
            <li key={conversation.with.id}>
              <Entry conversation={conversation} open={name} />
            </li>
          ))}
        </ul>
        <LoadMoreButton more={list.more} />
      </div>
      <div class="thread">
        {name ? (
          <Thread key={name} name={name} onChange={list.reload} />
        ) : (
          <Notice
            nested
            icon={MessageCircle}
            title={t.inbox.choose}
            advice={t.inbox.chooseAdvice}
          />
        )}
      </div>
    </div>
  );
}

export function InboxScreen({ name }: { name?: string }) {
  const { path } = useLocation();
  useTitle(name ? t.inbox.conversationWith(name) : t.inbox.title);
  if (me.value?.registered) return <Inbox key={me.value.id} name={name} />;
  return (
    <Notice icon={Mail} title={t.inbox.title} advice={t.inbox.forMembers}>
      <SignUpButtons next={path} />
    </Notice>
  );
}
