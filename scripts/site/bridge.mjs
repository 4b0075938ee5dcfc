// Writes both sides of a bridge from one C++ header: the exports, which the compiler checks against it, and
// the JavaScript that calls them, with the types that tsc checks. Usage: bridge.mjs HEADER OUTPUT-STEM
// The header may hold enums, structs of plain members and functions, over the types that jsType() knows.
import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';

/** @typedef {{type: string, name: string}} Variable */

const [header, stem] = process.argv.slice(2);
const source = (await readFile(header, 'utf8')).replace(/\/\/.*|^#.*|^namespace .*/gm, '');

/** @type {(list: string, separator: string) => string[]} */
const items = (list, separator) =>
  list
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
/** @type {(declaration: string) => Variable} */
const variable = (declaration) => {
  const words = declaration.split(/\s+/);
  return { type: words.slice(0, -1).join(' '), name: words[words.length - 1] };
};
/** @param {string} word endlessOutput becomes endless-output */
const hyphenated = (word) => word.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const enums = new Map(
  [...source.matchAll(/enum class (\w+)[^{]*\{([^}]*)\}/g)].map(([, name, list]) => [
    name,
    items(list, ',').map(hyphenated),
  ]),
);
const structs = new Map(
  [...source.matchAll(/struct (\w+) \{([^}]*)\}/g)].map(([, name, list]) => [
    name,
    items(list, ';').map(variable),
  ]),
);
const functions = [...source.matchAll(/^(\S+) (\w+)\(([^)]*)\);/gm)].map(([, type, name, list]) => ({
  type,
  name,
  parameters: items(list, ',').map(variable),
}));

/** @type {Record<string, string>} */
const plainTypes = {
  void: 'void',
  bool: 'boolean',
  int: 'number',
  double: 'number',
  'std::string': 'string',
  'std::string_view': 'string',
  Json: 'unknown',
  Bytes: 'Uint8Array<ArrayBuffer>',
};

/** @type {(type: string) => string} */
function jsType(type) {
  const [, wrapper, inner] = type.match(/^std::(vector|optional)<(.*)>$/) ?? [];
  if (wrapper) return wrapper === 'vector' ? `Array<${jsType(inner)}>` : `${jsType(inner)} | null`;
  if (enums.has(type) || structs.has(type)) return type;
  if (type in plainTypes) return plainTypes[type];
  throw new Error(`${header}: the bridge cannot carry ${type}`);
}

/**
 * How a parameter crosses as numbers: their C++ declarations, the C++ that joins them, and the JavaScript
 * that makes them.
 * @param {Variable} parameter
 * @returns {{declared: string[], joined: string, sent: string[]}}
 */
function crossing({ type, name }) {
  const flat = name.replace('.', '_');
  const members = structs.get(type)?.map((member) => crossing({ ...member, name: `${name}.${member.name}` }));
  if (members) {
    const joined = `{${members.map((member) => member.joined).join(', ')}}`;
    return {
      declared: members.flatMap(({ declared }) => declared),
      joined,
      sent: members.flatMap(({ sent }) => sent),
    };
  }
  if (type === 'std::string_view' || type === 'Bytes') {
    const declared = [`const ${type === 'Bytes' ? 'unsigned ' : ''}char* ${flat}`, `size_t ${flat}_size`];
    return { declared, joined: `{${flat}, ${flat}_size}`, sent: [name] };
  }
  const sent = enums.has(type) ? `${JSON.stringify(enums.get(type))}.indexOf(${name})` : name;
  return { declared: [`${type} ${flat}`], joined: flat, sent: [sent] };
}

/** @param {(typeof functions)[number]} declaration */
function exportOf({ type, name, parameters }) {
  const parts = parameters.map(crossing);
  const call = `${name}(${parts.map(({ joined }) => joined).join(', ')})`;
  const body = type === 'void' ? `${call}; return nullptr;` : `return reply(toJson(${call}));`;
  return `extern "C" EMSCRIPTEN_KEEPALIVE const char* api_${name}(${parts.flatMap(({ declared }) => declared).join(', ')}) { ${body} }`;
}

/** @param {(typeof functions)[number]} declaration */
function callerOf({ type, name, parameters }) {
  const signature = parameters.map((parameter) => `${parameter.name}: ${jsType(parameter.type)}`).join(', ');
  const call = `call(wasm, '${name}', [${parameters.flatMap((parameter) => crossing(parameter).sent).join(', ')}])`;
  return `  /** @type {(${signature}) => ${jsType(type)}} */
  ${name}: (${parameters.map((parameter) => parameter.name).join(', ')}) => ${type === 'Bytes' ? `bytesAt(wasm, ${call})` : call},`;
}

const cpp = [
  `#include <emscripten/emscripten.h>\n#include "${basename(header)}"\nnamespace chipboard::web::api {`,
  ...[...enums].map(
    ([name, words]) =>
      `inline Json toJson(${name} value) { return std::array{"${words.join('", "')}"}[static_cast<size_t>(value)]; }`,
  ),
  ...[...structs].map(
    ([name, members]) =>
      `inline Json toJson(const ${name}& value) { return Json::object({${members.map((member) => `{"${member.name}", toJson(value.${member.name})}`).join(', ')}}); }`,
  ),
  ...functions.map(exportOf),
  '}\n',
];
const js = [
  `import { bytesAt, call } from '#bridge';`,
  ...[...enums].map(([name, words]) => `/** @typedef {'${words.join("' | '")}'} ${name} */`),
  ...[...structs].map(
    ([name, members]) =>
      `/** @typedef {{${members.map((member) => `${member.name}: ${jsType(member.type)}`).join(', ')}}} ${name} */`,
  ),
  `/** @param {import('#bridge').WasmModule} wasm */\nexport const connect = (wasm) => ({`,
  ...functions.map(callerOf),
  '});\n',
];
await writeFile(`${stem}.cpp`, cpp.join('\n'));
await writeFile(`${stem}.mjs`, js.join('\n'));
