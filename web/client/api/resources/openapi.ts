// The part of the OpenAPI 3.1 format that the API reference reads.
import { API_ROOT, http } from "../http";

export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  format?: string;
  enum?: unknown[];
  example?: unknown;
  examples?: unknown[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
  allOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  discriminator?: { mapping: Record<string, string> };
}

/** A body's schema for each media type. */
export type Content = Record<string, { schema?: JsonSchema }>;

interface Parameter {
  name: string;
  in: string;
  description?: string;
  required?: boolean;
  schema?: JsonSchema;
}

export interface Operation {
  operationId: string;
  summary?: string;
  description?: string;
  tags?: string[];
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
  /** An empty entry means that the operation also works without a token. */
  security?: object[];
}

export interface OpenApi {
  info: { version: string; description?: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, JsonSchema> };
}

export const OPENAPI_ADDRESS = `${API_ROOT}/openapi.json`;

export const loadOpenApi = () => http<OpenApi>("GET", "/openapi.json");
