# shellcheck shell=bash
# Sourced first by every script: moves to the project's root and defines what they all need.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${CHIPBOARD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/chipboard}
mkdir -p "$CACHE"
CACHE=$(cd "$CACHE" && pwd)
cd "$ROOT"

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# once FOLDER COMMAND...: runs the command, which fills FOLDER, unless an earlier run finished.
# The mark is written last, so an interrupted download starts again from nothing.
once() {
  local folder=$1
  shift
  [[ -f $folder/.complete ]] && return
  rm -rf "$folder"
  mkdir -p "$(dirname "$folder")"
  "$@"
  touch "$folder/.complete"
}

# as_root REASON COMMAND: runs it where that needs no password, and else prints it for the user.
as_root() {
  say "$1"
  if [[ $EUID -eq 0 ]]; then
    DEBIAN_FRONTEND=noninteractive sh -c "$2" >&2
  elif have sudo && sudo -n true 2>/dev/null; then
    sudo DEBIAN_FRONTEND=noninteractive sh -c "$2" >&2
  else
    fail "that needs administrator rights. Run this, then try again:
  sudo sh -c '$2'"
  fi
}

system_packages() {
  have apt-get || fail "install these with your package manager, then try again: $*"
  as_root "Installing $*" "apt-get update -qq && apt-get install -y -qq --no-install-recommends $*"
}

# shellcheck source=scripts/lib/tools.sh
source scripts/lib/tools.sh
# shellcheck source=scripts/lib/sources.sh
source scripts/lib/sources.sh
# shellcheck source=scripts/lib/builds.sh
source scripts/lib/builds.sh
