# shellcheck shell=bash
# Finds the browsers of the tests and the benchmarks.

is_ubuntu() { grep -Eqs '^ID(_LIKE)?=.*ubuntu' /etc/os-release; }

# macos_app NAME PROGRAM: prints its path. Applications are not on PATH there.
macos_app() {
  command -v "/Applications/$1.app/Contents/MacOS/$2" || command -v "$HOME/Applications/$1.app/Contents/MacOS/$2"
}

# The headless shell comes first: it has no windows to set up, and so opens a page several times as fast.
find_chromium() {
  command -v chromium-headless-shell || command -v google-chrome || command -v chromium || command -v chromium-browser ||
    macos_app "Google Chrome" "Google Chrome" || macos_app Chromium Chromium
}

find_firefox() { command -v firefox-esr || command -v firefox || macos_app Firefox firefox; }

find_webkit_driver() { command -v WebKitWebDriver || command -v safaridriver; }

# Sets CHROMIUM, unless the user has.
need_chromium() {
  CHROMIUM=${CHROMIUM:-$(find_chromium)}
  export CHROMIUM
  # Ubuntu's browsers are snaps, which have a /tmp of their own and would not find a profile in ours.
  if is_ubuntu; then
    export TMPDIR=$ROOT/build/tmp
    mkdir -p "$TMPDIR"
  fi
}

# Sets CHROMIUM, FIREFOX and WEBKIT_DRIVER.
need_browsers() {
  need_chromium
  FIREFOX=${FIREFOX:-$(find_firefox)}
  WEBKIT_DRIVER=${WEBKIT_DRIVER:-$(find_webkit_driver)}
  export FIREFOX WEBKIT_DRIVER
}

# with_display COMMAND...
with_display() { if have xvfb-run; then xvfb-run --auto-servernum "$@"; else "$@"; fi; }
