import { API_ROOT } from "../api/http";
import type { Content } from "../api/resources/openapi";
import { lookUp } from "../text/lookup";
import { Collapsible } from "./Collapsible";
import { curlOf } from "./curl";
import { FieldList, Fields, Type } from "./Fields";
import type { Schemas } from "./jsonSchema";
import { Prose } from "./Prose";
import { tokenNeed, type Route } from "./routes";
import { referenceWords } from "./words";

interface Props {
  route: Route;
  schemas: Schemas;
}

const PLACES = ["path", "query", "header"] as const;

function Media({ content = {} }: { content?: Content }) {
  return Object.entries(content).map(([type, { schema }]) => (
    <span key={type} class="media">
      {schema && <Type shape={schema} />} <code class="muted">{type}</code>
    </span>
  ));
}

function Details({ route, schemas }: Props) {
  const words = referenceWords.value;
  const { description, parameters = [], requestBody, responses } = route;
  const body = Object.values(requestBody?.content ?? {})[0]?.schema;
  return (
    <>
      <p>
        <Prose text={description} /> {words.token[tokenNeed(route)]}
      </p>
      {PLACES.map((place) => {
        const fields = parameters
          .filter((parameter) => parameter.in === place)
          .map(({ name, schema, description, required = false }) => ({
            name,
            required,
            shape: { ...schema, description },
          }));
        return (
          fields.length > 0 && (
            <div key={place}>
              <h3>{words.parameters[place]}</h3>
              <FieldList fields={fields} schemas={schemas} />
            </div>
          )
        );
      })}
      {requestBody && (
        <div>
          <h3>{words.body}</h3>
          <Media content={requestBody.content} />
          {body && <Fields shape={body} schemas={schemas} />}
        </div>
      )}
      <div>
        <h3>{words.answers}</h3>
        <dl class="fields">
          {Object.entries(responses).map(([status, { description, content }]) => (
            <div key={status}>
              <dt>
                <code>{lookUp({ default: "4xx, 5xx" }, status) ?? status}</code>{" "}
                <Media content={content} />
              </dt>
              <dd>
                <Prose text={description} />
              </dd>
            </div>
          ))}
        </dl>
      </div>
      {/* curl cannot hold a WebSocket conversation. */}
      {!("101" in responses) && (
        <div>
          <h3>{words.example}</h3>
          <pre>{curlOf(route, schemas, location.origin + API_ROOT)}</pre>
        </div>
      )}
    </>
  );
}

export function RouteEntry({ route, schemas }: Props) {
  const summary = (
    <>
      <span class="method" data-method={route.method}>
        {route.method}
      </span>{" "}
      <code>{route.path}</code>{" "}
      <span class="api-entry__summary">
        <Prose text={route.summary} />
      </span>
    </>
  );
  return (
    <Collapsible anchor={route.operationId} summary={summary}>
      <Details route={route} schemas={schemas} />
    </Collapsible>
  );
}
