# shellcheck shell=bash
# The ways to install a program into the cache: conda-forge, pip and emsdk.

EMSCRIPTEN_VERSION=4.0.9
# The first emsdk that brings Node.js 22. It installs the same build of Emscripten as its forerunner.
EMSDK_VERSION=4.0.10
EMSDK_FOLDER=$CACHE/emsdk-$EMSDK_VERSION

is_macos() { [[ $(uname -s) == Darwin ]]; }

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# The prefixes that are not tried again in this run.
CONDA_FAILURES=""

create_conda_prefix() {
  local prefix=$1 client
  shift
  [[ $CONDA_FAILURES != *"<$prefix>"* ]] || return
  client=$(conda_client) || return
  say "Installing $* from conda-forge"
  "$client" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 && return
  say "conda could not install $*"
  CONDA_FAILURES+="<$prefix>"
  return 1
}

# conda_prefix NAME PACKAGE...: installs the packages under $CACHE/NAME. It fails without a conda client,
# or where conda-forge lacks a build, and the caller then takes its next route.
conda_prefix() {
  local prefix=$CACHE/$1
  shift
  once "$prefix" create_conda_prefix "$prefix" "$@"
}

create_python_prefix() {
  local prefix=$1
  shift
  say "Installing $* with pip"
  python3 -m venv "$prefix" && "$prefix/bin/python" -m pip install --quiet "$@" >&2
}

# python_prefix NAME PACKAGE...: the same with pip, which is the last route.
python_prefix() {
  local prefix=$CACHE/$1
  shift
  once "$prefix" create_python_prefix "$prefix" "$@" || fail "cannot install $* with pip."
}

install_emsdk() {
  say "Installing Emscripten $EMSCRIPTEN_VERSION and Node.js with emsdk"
  git -c advice.detachedHead=false clone --quiet --depth 1 --branch "$EMSDK_VERSION" \
    https://github.com/emscripten-core/emsdk.git "$EMSDK_FOLDER" &&
    "$EMSDK_FOLDER/emsdk" install "$EMSCRIPTEN_VERSION" >&2 &&
    "$EMSDK_FOLDER/emsdk" activate "$EMSCRIPTEN_VERSION" >&2
}

need_emsdk() { once "$EMSDK_FOLDER" install_emsdk; }
