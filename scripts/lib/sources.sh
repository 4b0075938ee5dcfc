# shellcheck shell=bash
# Downloads the dependencies of cmake/sources.txt into the cache, from GitHub or else from Debian.

fetch_from_git() {
  local folder=$1 repository=$2 commit=$3
  have git && git init --quiet "$folder" &&
    GIT_TERMINAL_PROMPT=0 git -C "$folder" -c http.lowSpeedLimit=1000 -c http.lowSpeedTime=20 \
      fetch --quiet --depth 1 "$repository" "$commit" 2>/dev/null &&
    git -C "$folder" checkout --quiet FETCH_HEAD
}

# debian_mirror APT-OPTION...: apt knows which of its sources is Debian's only after it has read their lists.
debian_mirror() {
  # shellcheck disable=SC2016 # apt expands this, not the shell
  apt-get "$@" indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# Uses private lists, so it takes no administrator rights, and the system's apt set-up stays as it is.
fetch_from_debian() {
  local folder=$1 package=$2 archive=$3 sha256=$4 apt=$CACHE/apt
  [[ -f /usr/share/keyrings/debian-archive-keyring.gpg ]] ||
    fail "cannot download $package: git cannot reach GitHub, and there is no Debian archive to fall back on."
  mkdir -p "$apt/lists/partial" "$apt/cache"
  local mirror options=(-qq -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
  mirror=$(debian_mirror)
  [[ -n $mirror ]] || mirror=$(apt-get "${options[@]}" update >&2 && debian_mirror "${options[@]}")
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$apt/sources.list"
  options+=(-o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=-)
  apt-get "${options[@]}" update >&2
  rm -f "$apt/$archive"
  # The checksum decides: Debian's own patches are not needed, and a mirror may lack them.
  (cd "$apt" && apt-get "${options[@]}" source --download-only "$package" >apt.log 2>&1) || true
  (cd "$apt" && echo "$sha256  $archive" | sha256sum --check --status) ||
    fail "cannot download $archive, or its checksum differs: $(cat "$apt/apt.log")"

  rm -rf "$folder" "$apt/unpacked"
  mkdir "$apt/unpacked"
  tar --extract --no-same-owner --file "$apt/$archive" --directory "$apt/unpacked" || return
  # Some archives have one folder at the top, and some do not.
  local top=("$apt"/unpacked/*)
  [[ ${#top[@]} -eq 1 ]] || top=("$apt/unpacked")
  mv "${top[0]}" "$folder"
}

fetch_source() {
  local folder=$1 name=$2 repository=$3 commit=$4
  say "Downloading $name"
  fetch_from_git "$folder" "$repository" "$commit" || fetch_from_debian "$folder" "${@:5}"
}

# source_folder NAME: prints where that dependency is kept.
source_folder() {
  echo "$CACHE/sources/$1-$(awk -v name="$1" '$1 == name { print substr($3, 1, 10) }' cmake/sources.txt)"
}

need_source() {
  local row
  read -r -a row < <(grep "^$1 " cmake/sources.txt)
  once "$(source_folder "$1")" fetch_source "$(source_folder "$1")" "${row[@]}" || fail "cannot download $1."
}
