# The page is a download, so it is built for size unless another type of build is asked for.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE MinSizeRel)
endif()
set(CMAKE_C_FLAGS_MINSIZEREL "-Oz -flto -DNDEBUG")
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -flto -DNDEBUG -fno-exceptions")
# A package manager's Binaryen is seldom the very release that Emscripten expects.
add_link_options(-Wno-version-check)

# It runs the bundler, and the programs that the build makes for its own use.
find_program(NODE_JS_EXECUTABLE NAMES node nodejs REQUIRED)
set(CMAKE_CROSSCOMPILING_EMULATOR "${NODE_JS_EXECUTABLE}")
# Emscripten writes CommonJS, and the build folder may lie within this package, whose .js files are modules.
file(CONFIGURE OUTPUT bin/package.json CONTENT [[{"type": "commonjs"}]])
