import { t } from "../text";

interface Props {
  rating: number;
  provisional?: boolean;
}

/** A rating, with a question mark while it rests on few games. */
export function Rating({ rating, provisional }: Props) {
  if (!provisional) return <>{rating}</>;
  return (
    <span class="provisional" title={t.profile.provisionalNote}>
      {rating}
      <span aria-hidden="true">?</span>
      <span class="visually-hidden">{` ${t.profile.provisional}`}</span>
    </span>
  );
}
