import { X } from "lucide-preact";
import { Avatar } from "../account/Avatar";
import { NAME } from "../account/limits";
import { t } from "../text";
import { useAction } from "../ui/action";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { NameForm } from "../ui/NameForm";
import { Pending } from "../ui/Notice";
import { useResource } from "../ui/resource";
import { Row } from "../ui/Section";
import { blacklist, block, loadBlacklist, unblock } from "./blacklist";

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
          {users.map(({ id, name }) => (
            <li key={id}>
              <Avatar name={name} />
              <bdi>{name}</bdi>
              <Button
                tone="quiet"
                icon={X}
                label={t.settings.unblockPlayer(name)}
                onClick={() => action.run(() => unblock(name))}
              />
            </li>
          ))}
        </ul>
      )}
      <Complaint problem={action.problem} />
      <NameForm
        label={t.settings.blockName}
        maxLength={NAME.maxLength}
        submitLabel={t.settings.block}
        onSubmit={block}
      />
    </>
  );
}
