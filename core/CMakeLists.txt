# chipboard::core, the one library that is installed: each game's rules and solution.
set(public_headers terms/grid.hpp terms/players.hpp lab/expression.hpp lab/written.hpp)
file(GLOB solution_sources CONFIGURE_DEPENDS lab/language/*.cpp)
foreach(game IN LISTS CHIPBOARD_GAMES)
  list(APPEND public_headers ${game}/rules.hpp ${game}/solution.hpp)
  file(GLOB sources CONFIGURE_DEPENDS ${game}/rules.cpp ${game}/solution.cpp ${game}/solver/*.cpp)
  list(APPEND solution_sources ${sources})
endforeach()

# A project that adds this one as a subdirectory sees the same <chipboard/...> headers, and no others.
foreach(header IN LISTS public_headers)
  file(CONFIGURE OUTPUT include/chipboard/${header} CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n")
endforeach()
set(CHIPBOARD_PUBLIC_HEADERS ${public_headers} PARENT_SCOPE)

# The loops of the Lab's solvers are built for speed, even where the page is built for size.
set(hot_sources lab/solver/band_moves.cpp lab/solver/one_piece.cpp lab/solver/roles.cpp lab/solver/rounds.cpp
  lab/solver/sweep.cpp lab/solver/two_chips.cpp
  lab/language/columns.cpp lab/language/moves.cpp lab/language/position_index.cpp lab/language/solve.cpp)
list(TRANSFORM hot_sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
add_library(chipboard_loops OBJECT ${hot_sources})
# At -O2, GCC leaves them without vectors. The last -O counts, so a release has -O3 even if it has the tests.
target_compile_options(chipboard_loops PRIVATE ${CHIPBOARD_SPEED_FLAGS} "$<$<CONFIG:Release>:-O3>")
set(other_sources ${solution_sources})
list(REMOVE_ITEM other_sources ${hot_sources})
add_library(chipboard_core STATIC ${other_sources} $<TARGET_OBJECTS:chipboard_loops>)
add_library(chipboard::core ALIAS chipboard_core)
set_target_properties(chipboard_core PROPERTIES EXPORT_NAME core)
target_compile_features(chipboard_core PUBLIC cxx_std_23)
target_include_directories(chipboard_core
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
chipboard_allow_includes(chipboard_core terms)
foreach(target chipboard_loops chipboard_core)
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_include_directories(${target} PRIVATE .)
  chipboard_warnings(${target})
  chipboard_one_unit(${target})
endforeach()

# One library a folder. What each links to is all that it may use.
function(chipboard_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(REMOVE_ITEM sources ${solution_sources})
  add_library(chipboard_${folder} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(chipboard_${folder} PUBLIC .)
  list(TRANSFORM ARGN PREPEND chipboard_)
  target_link_libraries(chipboard_${folder} PUBLIC ${ARGN})
  chipboard_warnings(chipboard_${folder})
  chipboard_one_unit(chipboard_${folder})
  set(allowed terms ${folder})
  foreach(used IN LISTS ARGN)
    get_property(inherited TARGET ${used} PROPERTY CHIPBOARD_FOLDERS)
    list(APPEND allowed ${inherited})
  endforeach()
  chipboard_allow_includes(chipboard_${folder} ${folder} ${allowed})
endfunction()

chipboard_layer(text)
chipboard_layer(search)
chipboard_layer(draw text)
chipboard_layer(game draw)
foreach(game IN LISTS CHIPBOARD_GAMES)
  chipboard_layer(${game} game search core)
endforeach()
chipboard_layer(app ${CHIPBOARD_GAMES})
if(CHIPBOARD_TESTER)
  chipboard_layer(tester app)
  chipboard_header_library(json nlohmann-json include nlohmann/json.hpp LICENSE.MIT)
  target_link_libraries(chipboard_tester PUBLIC json_headers)
endif()

chipboard_header_library(fmt fmt include fmt/format.h LICENSE.rst)
chipboard_header_library(utfcpp utfcpp source utf8/unchecked.h LICENSE)
if(EMSCRIPTEN)
  # The page's first view holds {fmt}, so it is built without floating point, 128-bit numbers and locales.
  # These options belong to the pinned release. A native build may find any other installed.
  target_compile_definitions(fmt_headers INTERFACE FMT_USE_FLOAT=0 FMT_USE_DOUBLE=0 FMT_USE_LONG_DOUBLE=0
    FMT_USE_FLOAT128=0 FMT_USE_INT128=0 FMT_STATIC_THOUSANDS_SEPARATOR=44)
endif()
# Only core/text compiles its implementation, whose own patterns Clang 20 and later reject as consteval.
target_compile_definitions(chipboard_text PRIVATE FMT_HEADER_ONLY "$<$<CXX_COMPILER_ID:Clang,AppleClang>:FMT_CONSTEVAL=>")
target_link_libraries(chipboard_text PUBLIC fmt_headers PRIVATE utfcpp_headers)
