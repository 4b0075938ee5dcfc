// Installs the locked npm packages, unless they are there. CMake and the scripts run it in the project's root.
// Usage: install-packages.mjs [--without-tester]
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';

const installedLock = 'node_modules/.installed-lock';
// The one workspace holds the compilers that the tester runs, which are most of the download.
const needsWorkspace = !process.argv.includes('--without-tester');

const isInstalled =
  existsSync(installedLock) &&
  readFileSync(installedLock).equals(readFileSync('package-lock.json')) &&
  (!needsWorkspace || existsSync('node_modules/chipboard-runtimes'));

if (!isInstalled) {
  console.error('==> Installing npm packages');
  const options = '--include=dev --ignore-scripts --no-audit --no-fund --prefer-offline';
  execSync(`npm ci ${options} ${needsWorkspace ? '' : '--workspaces=false'}`, {
    stdio: ['ignore', process.stderr, process.stderr],
  });
  copyFileSync('package-lock.json', installedLock);
}
