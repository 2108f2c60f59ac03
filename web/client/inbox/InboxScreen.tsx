import { Mail, MessageCircle, SquarePen } from "lucide-preact";
import { useLocation } from "preact-iso";
import { NAME } from "../account/limits";
import { SignUpButtons } from "../account/SignUpButtons";
import { addresses } from "../addresses";
import { messageApi, type Conversation } from "../api/resources/messages";
import { playerApi } from "../api/resources/players";
import { me } from "../api/session";
import { Avatar } from "../players/Avatar";
import { UserName } from "../players/UserName";
import { t } from "../text";
import { formatMoment } from "../text/dates";
import { Notice, Pending } from "../ui/feedback/Notice";
import { NameForm } from "../ui/forms/NameForm";
import { useOlderPages } from "../ui/hooks/pages";
import { useTitle } from "../ui/hooks/title";
import { useTopic } from "../ui/hooks/topic";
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
        <UserName user={conversation.with} />{" "}
        <time class="note" dateTime={updated_at}>
          {formatMoment(updated_at)}
        </time>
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
  const topic = useTopic("me");
  const list = useOlderPages(topic.value?.conversations, messageApi.conversations);
  const start = async (typed: string) =>
    route(addresses.conversation((await playerApi.profile(typed)).name));

  return (
    <div class="card inbox" data-open={name !== undefined}>
      <h1>{t.inbox.title}</h1>
      <div class="stack inbox__list">
        <NameForm
          label={t.inbox.recipient}
          maxLength={NAME.maxLength}
          icon={SquarePen}
          submitLabel={t.inbox.write}
          onSubmit={start}
        />
        {!list.items && <Pending nested {...topic} />}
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
          <Thread key={name} name={name} />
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
