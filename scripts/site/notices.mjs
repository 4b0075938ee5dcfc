// The licences of all that a page holds.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';

/** @type {(title: string, path: string) => string} */
const notice = (title, path) => `===== ${title} =====\n\n${readFileSync(path, 'utf8').trim()}\n`;

/** @param {string} folder of an npm package */
function noticesOfPackage(folder) {
  const name = folder.replace(/.*node_modules\//, '');
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file for the notices.`);
  return files.map((file) => notice(name, `${folder}/${file}`));
}

/**
 * @param {string} buildFolder in which CMake has gathered the licences of what it links
 * @param {Iterable<string>} inputs the bundler's
 * @param {{text: string, packages: string[]}} [written] notices for packages that come without their own
 */
export function notices(buildFolder, inputs, written) {
  const linked = readdirSync(`${buildFolder}/licenses`);
  const folders = new Set(
    [...inputs].flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  for (const name of written?.packages ?? []) folders.delete(`node_modules/${name}`);
  return [
    notice('Chipboard', 'LICENSE'),
    ...linked.map((file) => notice(parse(file).name, `${buildFolder}/licenses/${file}`)),
    ...[...folders].sort().flatMap(noticesOfPackage),
    ...(written ? [written.text] : []),
  ].join('\n');
}
