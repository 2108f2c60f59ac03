// An ESLint rule that holds scripts and markup to the `browserslist` of package.json, by MDN's
// compatibility data. It goes by types, because eslint-plugin-compat, which goes by names, sees
// neither methods such as `toSorted` nor static ones such as `AbortSignal.any`.
import { createRequire } from "node:module";
import ts from "typescript";

const require = createRequire(import.meta.url);
const { api, html, javascript } = require("@mdn/browser-compat-data");
const { builtins } = javascript;

const OLDEST = require("../package.json").browserslist.map((entry) =>
  entry.replace("ios_saf", "safari_ios").split(" >= "),
);

/** A hint for the keyboard on a screen, which a desktop has no use for. */
const HARMLESS_ATTRIBUTES = ["autocapitalize"];

const own = (table, key) => (table && Object.hasOwn(table, key) ? table[key] : undefined);

function lacking({ __compat: { support } }) {
  const has = (oldest, { version_added: added, flags, prefix, alternative_name }) =>
    !(flags ?? prefix ?? alternative_name) &&
    /^≤?\d/.test(added) &&
    added.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
  return OLDEST.filter(
    ([browser, oldest]) => ![support[browser]].flat().some((entry) => has(oldest, entry)),
  );
}

/** MDN's entry for a class or a global, by the name that TypeScript's library gives it. */
function entryOf(name) {
  const plain = name.replace(/^Readonly|Constructor$/, "");
  return own(api, plain) ?? own(builtins, plain) ?? own(builtins.Intl, plain);
}

/** The names of a type and of all that it inherits from, since MDN lists a mixin under its users. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name ?? "", ...bases.flatMap(lineage)];
}

function featureOf(name, { parent }, receiver) {
  if (ts.isTypeLiteralNode(parent)) {
    const owner = entryOf(parent.parent.name?.text ?? "");
    return own(owner, `${name}_static`) ?? own(owner, name);
  }
  if (!ts.isInterfaceDeclaration(parent)) {
    return entryOf(name) ?? own(api.Window, name) ?? own(api.CSS, `${name}_static`);
  }
  const owners = [parent.name.text, ...(receiver ? lineage(receiver) : [])];
  return owners.map((owner) => own(entryOf(owner), name)).find(Boolean);
}

export default {
  meta: { type: "problem", schema: [], messages: { tooNew: "{{name}} is missing from {{list}}." } },
  create(context) {
    const services = context.sourceCode.parserServices;

    function check(node, name, feature) {
      const list = (feature?.__compat ? lacking(feature) : []).map((each) => each.join(" "));
      if (list.length === 0) return;
      context.report({ node, messageId: "tooNew", data: { name, list: list.join(", ") } });
    }

    function checkSymbol(node, symbol, receiver) {
      const declaration = symbol?.valueDeclaration;
      const file = declaration?.getSourceFile();
      if (!file || !services.program.isSourceFileDefaultLibrary(file)) return;
      check(node, node.name, featureOf(node.name, declaration, receiver));
    }

    function checkMember(object, key) {
      const type = services.getTypeAtLocation(object).getNonNullableType();
      const receiver = services.program.getTypeChecker().getApparentType(type);
      checkSymbol(key, receiver.getProperty(key.name), receiver);
    }

    return {
      "MemberExpression[computed=false]": ({ object, property }) => checkMember(object, property),
      "ObjectPattern > Property[computed=false][key.type='Identifier']": ({ parent, key }) =>
        checkMember(parent, key),
      "Identifier.callee, Identifier.object, BinaryExpression > Identifier": (node) =>
        checkSymbol(node, services.getSymbolAtLocation(node)),
      "Literal[regex]"(node) {
        if (!/\(\?<[=!]/.test(node.regex.pattern)) return;
        check(node, "Lookbehind", javascript.regular_expressions.lookbehind_assertion);
      },
      "JSXOpeningElement[name.name=/^[a-z]/]"({ name: tag, attributes }) {
        const element = own(html.elements, tag.name);
        check(tag, tag.name, element);
        for (const attribute of attributes) {
          const name = String(attribute.name?.name).toLowerCase();
          if (!element || HARMLESS_ATTRIBUTES.includes(name)) continue;
          check(attribute, name, own(element, name) ?? own(html.global_attributes, name));
        }
      },
    };
  },
};
