import { HeartHandshake } from "lucide-preact";
import { SignUpButtons } from "../account/SignUpButtons";
import { addresses } from "../addresses";
import type { Friend } from "../api/resources/friends";
import { me } from "../api/session";
import { chosenVariant } from "../newGame/chosenVariant";
import { t } from "../text";
import { Notice, Pending } from "../ui/feedback/Notice";
import { useTitle } from "../ui/hooks/title";
import { Section } from "../ui/layout/Section";
import { ChosenTerms } from "./ChosenTerms";
import { FriendRow } from "./FriendRow";
import { useFriendships } from "./friendships";
import { PlayerRows } from "./PlayerRows";
import { PlayerSearch } from "./PlayerSearch";
import { friendWords } from "./words";

function FriendList({ friends }: { friends: Friend[] }) {
  const words = friendWords.value;
  const variant = chosenVariant();
  if (friends.length === 0 || !variant) {
    return (
      <div class="card">
        <Notice nested icon={HeartHandshake} title={words.empty} advice={words.emptyAdvice} />
      </div>
    );
  }
  return (
    <Section title={words.yours}>
      <ChosenTerms variant={variant} />
      <ul class="friends">
        {friends.map((friend) => (
          <FriendRow key={friend.id} friend={friend} variant={variant} />
        ))}
      </ul>
    </Section>
  );
}

function Friends() {
  const words = friendWords.value;
  const loading = useFriendships();
  const friendships = loading.value;
  if (!friendships) return <Pending {...loading} />;
  const requests = (list: "incoming" | "outgoing") =>
    friendships[list].length > 0 && (
      <Section title={words[list]}>
        <PlayerRows users={friendships[list]} friendships={friendships} />
      </Section>
    );
  return (
    <div class="page">
      <h1>{t.shell.friends}</h1>
      <PlayerSearch friendships={friendships} />
      {requests("incoming")}
      <FriendList friends={friendships.friends} />
      {requests("outgoing")}
    </div>
  );
}

export function FriendsScreen() {
  useTitle(t.shell.friends);
  if (me.value?.registered) return <Friends key={me.value.id} />;
  return (
    <Notice icon={HeartHandshake} title={t.shell.friends} advice={friendWords.value.forMembers}>
      <SignUpButtons next={addresses.friends} />
    </Notice>
  );
}
