# The page is a download, so it is built for size unless another type of build is asked for.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE MinSizeRel)
endif()
set(size_flags
  -Oz -flto -DNDEBUG
  # Vector instructions copy a struct in fewer bytes.
  -msimd128
  # LLVM reckons with the size of x86's instructions when it inlines, and WebAssembly's are three times as large.
  -mllvm=-inline-instr-cost=15 -mllvm=-inline-memaccess-cost=15)
list(JOIN size_flags " " CMAKE_C_FLAGS_MINSIZEREL)
list(APPEND size_flags
  # The page throws nothing, never exits, and has one thread.
  -fno-exceptions -fno-c++-static-destructors -fno-threadsafe-statics
  # Otherwise libc++ makes a class for each lambda in a std::function, and keeps its name.
  -D_LIBCPP_ABI_OPTIMIZED_FUNCTION -D_LIBCPP_HAS_NO_RTTI)
list(JOIN size_flags " " CMAKE_CXX_FLAGS_MINSIZEREL)
set(CMAKE_EXE_LINKER_FLAGS_MINSIZEREL "-Wl,-mllvm,-inline-instr-cost=15 -Wl,-mllvm,-inline-memaccess-cost=15")
# For the few files that are built for speed. Link-time optimisation would undo that.
set(CHIPBOARD_SPEED_FLAGS -O3 -msimd128 -fno-lto -mllvm=-inline-instr-cost=5 -mllvm=-inline-memaccess-cost=0)
# A package manager's Binaryen is seldom the very release that Emscripten expects.
add_link_options(-Wno-version-check)

# It runs the bundler, and the programs that the build makes for its own use.
find_program(NODE_JS_EXECUTABLE NAMES node nodejs REQUIRED)
set(CMAKE_CROSSCOMPILING_EMULATOR "${NODE_JS_EXECUTABLE}")
# Emscripten writes CommonJS, and the build folder may lie within this package, whose .js files are modules.
file(CONFIGURE OUTPUT bin/package.json CONTENT [[{"type": "commonjs"}]])
