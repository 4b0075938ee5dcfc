chipboard_fetch(googletest)
add_library(gtest STATIC "${googletest_SOURCE_DIR}/googletest/src/gtest-all.cc"
                         "${googletest_SOURCE_DIR}/googletest/src/gtest_main.cc")
target_include_directories(gtest SYSTEM PUBLIC "${googletest_SOURCE_DIR}/googletest/include"
                                 PRIVATE "${googletest_SOURCE_DIR}/googletest")
# The test libraries are not under test, and sanitizing them doubles their build.
target_compile_options(gtest PRIVATE -O0 -fno-sanitize=all)
set_target_properties(gtest PROPERTIES UNITY_BUILD ON)

# One folder, and one unit, for each of core/. Under Emscripten the same tests run in Node, on the page's own objects.
file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
if(EMSCRIPTEN)
  list(FILTER test_sources EXCLUDE REGEX "/properties/[^/]*$")  # RapidCheck needs exceptions
endif()
add_executable(core_tests ${test_sources} fuzz/checks.cpp)
target_include_directories(core_tests PRIVATE .)
target_compile_definitions(core_tests PRIVATE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(core_tests PRIVATE chipboard_tester gtest)
target_precompile_headers(core_tests PRIVATE <gtest/gtest.h> <algorithm> <expected> <functional> <random> <span> <variant>)
chipboard_unit_per_folder(core_tests)
chipboard_warnings(core_tests)

if(EMSCRIPTEN)
  # Only the page's objects need to be built as for the page.
  target_compile_options(gtest PRIVATE -fno-lto)
  target_compile_definitions(gtest PUBLIC GTEST_HAS_RTTI=0)  # as libc++ is told
  target_compile_options(core_tests PRIVATE -O1 -fno-lto)
  target_link_options(core_tests PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB -sEXIT_RUNTIME)
  set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
  # Node.js takes too long to start for each test, so they run in two halves, side by side.
  add_test(NAME lab_in_wasm COMMAND core_tests --gtest_brief=1 --gtest_filter=Lab*:Written*)
  add_test(NAME others_in_wasm COMMAND core_tests --gtest_brief=1 --gtest_filter=-Lab*:Written*)
  return()
endif()

chipboard_fetch(rapidcheck)
file(GLOB_RECURSE rapidcheck_sources "${rapidcheck_SOURCE_DIR}/src/*.cpp")
add_library(rapidcheck STATIC ${rapidcheck_sources})
target_include_directories(rapidcheck SYSTEM PUBLIC "${rapidcheck_SOURCE_DIR}/include"
                                                    "${rapidcheck_SOURCE_DIR}/extras/gtest/include")
target_compile_options(rapidcheck PRIVATE -w -include cstdint -O0 -fno-sanitize=all)
# Its templates use std::aligned_storage, and Clang warns of that where our tests instantiate them.
target_compile_options(rapidcheck INTERFACE "$<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-deprecated-declarations>")
set_target_properties(rapidcheck PROPERTIES CXX_STANDARD 17 UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(core_tests PRIVATE rapidcheck)

include(GoogleTest)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1921 max_success=300")

# The program that tests/cli hands to `stress`.
add_executable(contestant cli/contestant.cpp)
target_compile_options(contestant PRIVATE -O2 -fno-sanitize=all)
target_link_options(contestant PRIVATE -fno-sanitize=all)
chipboard_warnings(contestant)
