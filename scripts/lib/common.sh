# shellcheck shell=bash
# Sourced first by every script: moves to the project's root and defines what they all need.
# macOS has bash 3.2, where an empty array is an error under `set -u`. tests/scripts/portable.test.mjs has more.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${CHIPBOARD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/chipboard}
mkdir -p "$CACHE"
CACHE=$(cd "$CACHE" && pwd)
cd "$ROOT"

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
cores() { getconf _NPROCESSORS_ONLN; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# once FOLDER COMMAND...: runs the command, which fills FOLDER, unless an earlier run finished.
# The mark is written last, so an interrupted download starts again from nothing. Callers may have
# another route to try, and bash ignores `set -e` within a test, so the command must check its own steps.
once() {
  local folder=$1
  shift
  is_complete "$folder" && return
  rm -rf "$folder"
  mkdir -p "$(dirname "$folder")"
  "$@" && touch "$folder/.complete"
}

is_complete() { [[ -f $1/.complete ]]; }

# shellcheck source=scripts/lib/installers.sh
source scripts/lib/installers.sh
# shellcheck source=scripts/lib/browsers.sh
source scripts/lib/browsers.sh
# shellcheck source=scripts/lib/tools.sh
source scripts/lib/tools.sh
# shellcheck source=scripts/lib/packages.sh
source scripts/lib/packages.sh
# shellcheck source=scripts/lib/sources.sh
source scripts/lib/sources.sh
# shellcheck source=scripts/lib/builds.sh
source scripts/lib/builds.sh
