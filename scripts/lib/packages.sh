# shellcheck shell=bash
# The system's packages, which take administrator rights. All that a script lacks is worked out first, so that
# it asks once. Each check_for_X tries the routes to X that take no rights, and lists what is still needed.

MISSING_PACKAGES=""

lacks() {
  local package
  for package in "$@"; do
    [[ "$MISSING_PACKAGES " == *" $package "* ]] || MISSING_PACKAGES+=" $package"
  done
}

check_for_pip() { python3 -c 'import ensurepip' 2>/dev/null || lacks python3 python3-venv; }

check_for_git() { have git || lacks git ca-certificates; }

check_for_emsdk() {
  is_complete "$EMSDK_FOLDER" && return
  check_for_git
  have python3 || lacks python3
  is_macos || have xz || lacks xz-utils # the tar of macOS unpacks xz by itself
}

check_for_cmake() {
  find_cmake || check_for_pip
  check_for_git # which fetches the sources
}

check_for_node() { find_node || check_for_emsdk; }

check_for_page() {
  check_for_cmake
  check_for_node
  find_emscripten || check_for_emsdk
}

check_for_native() {
  check_for_cmake
  if [[ -n ${CXX:-} ]] || is_macos || find_compiler >/dev/null; then return 0; fi
  # The usual compiler of Ubuntu 22.04 is too old.
  if have c++ || grep -qs jammy /etc/os-release; then lacks g++-12; else lacks g++; fi
}

check_for_linters() { find_linters || check_for_pip; }

check_for_fuzzer() {
  check_for_cmake
  find_fuzzing_compiler || lacks clang-19 libclang-rt-19-dev
}

# lacks_browser DEBIAN-NAME UBUNTU-NAME
lacks_browser() { if is_ubuntu; then lacks "$2"; else lacks "$1"; fi; }

check_for_chromium() {
  [[ -n ${CHROMIUM:-} ]] || find_chromium >/dev/null || lacks_browser chromium-headless-shell chromium-browser
}

# Firefox and WebKit need a display for WebGL, which on Linux is Xvfb.
check_for_browsers() {
  local package
  check_for_chromium
  [[ -n ${FIREFOX:-} ]] || find_firefox >/dev/null || lacks_browser firefox-esr firefox
  [[ -n ${WEBKIT_DRIVER:-} ]] || find_webkit_driver >/dev/null || lacks webkit2gtk-driver
  if is_macos || ! have dpkg-query; then return 0; fi
  for package in xvfb xauth libgl1 libgl1-mesa-dri libegl1; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || lacks "$package"
  done
}

is_root() { [[ $EUID -eq 0 ]]; }

may_use_sudo() {
  local answer
  have sudo || return
  printf 'These packages are missing: %s\nInstall them with sudo and apt-get? [y/N] ' "$1" >&2
  read -r answer && [[ $answer == [yY]* ]]
}

# install_packages "PACKAGE..."
install_packages() {
  have apt-get || fail "install these with your package manager, then try again: $1"
  local command="apt-get update -qq && apt-get install -y -qq --no-install-recommends $1"
  local runner=(env DEBIAN_FRONTEND=noninteractive sh -c "$command")
  if ! is_root; then
    may_use_sudo "$1" || fail "nothing was installed. Run this, then try again:
  sudo sh -c '$command'"
    runner=(sudo "${runner[@]}")
  fi
  say "Installing $1"
  "${runner[@]}" >&2 || fail "cannot install $1."
}

# prepare_for X...: installs all that the system lacks for these. Each script starts with it.
prepare_for() {
  local need
  for need in "$@"; do "check_for_$need"; done
  [[ -z $MISSING_PACKAGES ]] || install_packages "${MISSING_PACKAGES# }"
}
