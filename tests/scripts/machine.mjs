// A made-up machine for the scripts: a PATH with only the shell's basics, and the stand-ins that a test asks for.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const parent = mkdtempSync(join(tmpdir(), 'chipboard machines '));
process.on('exit', () => rmSync(parent, { recursive: true }));

const basics = execFileSync(
  'sh',
  [
    '-c',
    'for name in bash sh chmod cp dirname env grep mkdir rm sed sort touch uname; do command -v $name; done',
  ],
  { encoding: 'utf8' },
)
  .trim()
  .split('\n');

export const printsVersion = (version) => `echo "${version}"`;

/** Shell code that writes a program. */
const writes = (path, code) =>
  `mkdir -p "$(dirname "${path}")"; printf '#!/bin/sh\\n%s\\n' '${code}' >"${path}"; chmod +x "${path}"`;
const writesNode = (folder, version) =>
  `${writes(`${folder}/node`, `echo v${version}`)}; ${writes(`${folder}/npm`, ':')}`;

// create --yes --quiet --prefix FOLDER --override-channels --channel conda-forge PACKAGE...
export const conda = `mkdir -p "$5"; if [ "$9" = nodejs=22 ]; then ${writesNode('$5/bin', '22.20.0')}; fi`;
export const failingConda = 'mkdir -p "$5"; touch "$5/half"; exit 1';

/** Clones an emsdk, with the Node.js that the real one of that tag brings. */
export const git = `
  for word; do [ "$last" != --branch ] || tag=$word; last=$word; done
  ${writes('$last/emsdk', 'echo "emsdk $*" >>"$HOME/calls"')}
  case $tag in
    4.0.9) ${writesNode('$last/node/20.18.0_64bit/bin', '20.18.0')} ;;
    4.0.10) ${writesNode('$last/node/22.16.0_64bit/bin', '22.16.0')} ;;
    *) exit 1 ;;
  esac`;

/** @param programs shell code by name, or by path from the home folder */
export function machine(programs) {
  const home = mkdtempSync(join(parent, 'home '));
  mkdirSync(`${home}/bin`);
  for (const path of basics) {
    const name = path.split('/').at(-1);
    if (!(name in programs)) symlinkSync(path, `${home}/bin/${name}`);
  }
  for (const [name, code] of Object.entries(programs)) {
    if (code === undefined) continue;
    const path = join(home, name.includes('/') ? name : `bin/${name}`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `#!/bin/sh\necho "${name} $*" >>"$HOME/calls"\n${code}\n`, { mode: 0o755 });
  }
  /** Runs shell code as a script of the project would. `input` is what the user types. The home folder is ~ in what it returns. */
  return (code, variables = {}, input = '') => {
    writeFileSync(`${home}/calls`, '');
    const { status, stdout, stderr } = spawnSync(
      `${home}/bin/bash`,
      ['-c', `source scripts/lib/common.sh; ${code}`],
      {
        env: { HOME: home, PATH: `${home}/bin`, ...variables },
        encoding: 'utf8',
        input,
      },
    );
    const tidy = (text) => text.replaceAll(home, '~').trim();
    return {
      status,
      output: tidy(stdout),
      errors: tidy(stderr),
      calls: tidy(readFileSync(`${home}/calls`, 'utf8')),
    };
  };
}
