import { X } from "lucide-preact";
import { NAME } from "../account/limits";
import { Avatar } from "../players/Avatar";
import { nameInText } from "../players/names";
import { UserName } from "../players/UserName";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { Pending } from "../ui/feedback/Notice";
import { NameForm } from "../ui/forms/NameForm";
import { useAction } from "../ui/hooks/action";
import { useResource } from "../ui/hooks/resource";
import { Row } from "../ui/layout/Section";
import { blacklist, block, loadBlacklist, unblock } from "../user/blacklist";

export function BlacklistField() {
  const loading = useResource(loadBlacklist);
  const action = useAction();
  const users = blacklist.value;
  return (
    <>
      <Row title={t.settings.blacklist} note={t.settings.blacklistNote} />
      {!users && <Pending nested {...loading} />}
      {users?.length === 0 && <p class="section__note">{t.settings.blacklistEmpty}</p>}
      {users && users.length > 0 && (
        <ul class="blacklist" aria-label={t.settings.blacklist}>
          {users.map((user) => (
            <li key={user.id}>
              <Avatar name={user.name} />
              <UserName user={user} />
              <Button
                tone="quiet"
                icon={X}
                label={t.settings.unblockPlayer(nameInText(user))}
                onClick={() => action.run(() => unblock(user.name))}
              />
            </li>
          ))}
        </ul>
      )}
      <ErrorMessage problem={action.problem} />
      <NameForm
        label={t.settings.blockName}
        maxLength={NAME.maxLength}
        submitLabel={t.settings.block}
        onSubmit={block}
      />
    </>
  );
}
