# shellcheck shell=bash
# The builds that the scripts share. Each sets up what it needs.

# configure PRESET "SOURCE..." [CMAKE-ARGUMENT...]: configures, unless it was done the same way before.
configure() {
  local preset=$1 sources=$2
  shift 2
  need_cmake
  # core/ uses these three, so every build does.
  need_sources "fmt json utfcpp $sources"
  local arguments=(--preset "$preset" "$@" "${SOURCE_ARGUMENTS[@]}")
  # CMake cannot follow a checkout that has moved, or a new toolchain, so those start afresh.
  local folder=build/$preset compiler=${CXX:-} toolchain
  [[ $preset != web ]] || compiler=$EMSCRIPTEN
  toolchain="$ROOT $CACHE $(command -v cmake) $(cksum <CMakePresets.json) $compiler"
  [[ -f $folder/toolchain && $(<"$folder/toolchain") == "$toolchain" ]] || rm -rf "$folder"
  [[ -f $folder/arguments && $(<"$folder/arguments") == "${arguments[*]}" ]] && return
  say "Configuring $preset"
  cmake --log-level=WARNING "${arguments[@]}" >/dev/null
  echo "$toolchain" >"$folder/toolchain"
  echo "${arguments[*]}" >"$folder/arguments"
}

# compile PRESET [TARGET...]
compile() {
  say "Building $*"
  local preset=$1
  shift
  cmake --build --preset "$preset" ${1:+--target "$@"} >&2
}

# scripts/test sets TESTING, which adds the tests and makes warnings errors.
configure_web() {
  need_emscripten
  need_npm_packages
  configure web "imgui sdl2 ${TESTING:+googletest}" ${TESTING:+-DCHIPBOARD_TESTS=ON -DCHIPBOARD_STRICT=ON} \
    "-DEMSCRIPTEN_ROOT_PATH=$EMSCRIPTEN" "-DNODE_JS_EXECUTABLE=$(command -v node)"
}

build_page() {
  configure_web
  compile web modules
  say "Writing dist/site and dist/chipboard.html"
  node scripts/site/assemble.mjs "$CACHE/runtimes"
}

build_command_line() {
  need_compiler
  configure release cli11
  compile release
  mkdir -p dist/bin
  cmake -E copy_if_different build/release/bin/chipboard dist/bin/chipboard
}

# Packs the page that is in dist/ with the command line and the library.
make_archive() {
  build_command_line
  rm -f dist/chipboard-*.tar.gz
  cpack --config build/release/CPackConfig.cmake -B build/release/package >/dev/null
  mv build/release/package/chipboard-*.tar.gz dist/
  say "Wrote $(echo dist/chipboard-*.tar.gz)"
}
