import { API_ROOT } from "../api/http";
import type { OpenApi } from "../api/resources/openapi";
import { Fields } from "./Fields";
import { Prose } from "./Prose";
import { referenceWords } from "./words";

const firstGame = () => `API=${location.origin}${API_ROOT}
TOKEN=$(curl -s -X POST "$API/guests" | jq -r .token)
curl "$API/games" -H "Authorization: Bearer $TOKEN" \\
  -d '{"variant": "russian", "computer": {"level": 3}, "side": "white"}'`;

export function Introduction({ api: { info, components } }: { api: OpenApi }) {
  const words = referenceWords.value;
  const { Problem } = components.schemas;
  return (
    <>
      <section id="start" class="reference__section">
        <h2>{words.start}</h2>
        <p>
          <Prose text={info.description} />
        </p>
        <p>{words.startNote}</p>
        <pre>{firstGame()}</pre>
      </section>
      <section id="errors" class="reference__section">
        <h2>{words.errors}</h2>
        <p>{words.errorsNote}</p>
        <div class="reference__pair">
          <dl class="card fields">
            {Object.entries(words.statuses).map(([status, meaning]) => (
              <div key={status}>
                <dt>
                  <code>{status}</code>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
          <div class="card">
            {Problem && <Fields shape={Problem} schemas={components.schemas} />}
          </div>
        </div>
      </section>
    </>
  );
}
