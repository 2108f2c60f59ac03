import { t } from "../text";
import { useTitle } from "../ui/hooks/title";
import { HistoryList } from "./HistoryList";

export function HistoryScreen() {
  useTitle(t.history.title);
  return (
    <div class="page">
      <h1>{t.history.title}</h1>
      <HistoryList />
    </div>
  );
}
