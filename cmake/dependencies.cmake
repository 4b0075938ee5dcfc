include(FetchContent)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/sources.txt")
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/licenses")

# Downloads a dependency at its commit in sources.txt, and sets <name>_SOURCE_DIR. Its own build files
# are not run. FETCHCONTENT_SOURCE_DIR_<NAME> points at a copy that is already there.
function(chipboard_fetch name)
  string(TOUPPER ${name} upper)
  if(CMAKE_HOST_UNIX AND NOT FETCHCONTENT_SOURCE_DIR_${upper})
    # The script keeps one copy for all build folders, and has a second source where GitHub is out of reach.
    execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/lib/fetch-source.sh" ${name}
      OUTPUT_VARIABLE FETCHCONTENT_SOURCE_DIR_${upper} OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  endif()
  file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sources.txt" row REGEX "^${name} ")
  string(REPLACE " " ";" row "${row}")
  list(GET row 1 repository)
  list(GET row 2 commit)
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${commit} GIT_SUBMODULES "" SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# Keeps a bundled library's licence for the notices of the page and of the command line.
function(chipboard_keep_license title path)
  configure_file("${path}" "${PROJECT_BINARY_DIR}/licenses/${title}.txt" COPYONLY)
endfunction()

# Makes the target <name>_headers for a library that needs no building. An installed copy saves the download,
# unless the pinned one is asked for. chipboard::core uses none of these, so alone it downloads nothing.
function(chipboard_header_library name title folder header license)
  add_library(${name}_headers INTERFACE)
  if(NOT (CHIPBOARD_PROGRAMS OR CHIPBOARD_TESTS OR CHIPBOARD_FUZZERS OR CHIPBOARD_BENCHMARKS))
    return()
  endif()
  string(TOUPPER ${name} upper)
  if(NOT (FETCHCONTENT_SOURCE_DIR_${upper} OR FETCHCONTENT_TRY_FIND_PACKAGE_MODE STREQUAL "NEVER" OR EMSCRIPTEN))
    find_path(include_folder ${header} PATH_SUFFIXES utf8cpp NO_CACHE)
  endif()
  if(NOT include_folder)
    chipboard_fetch(${name})
    set(include_folder "${${name}_SOURCE_DIR}/${folder}")
    chipboard_keep_license("${title}" "${${name}_SOURCE_DIR}/${license}")
  endif()
  target_include_directories(${name}_headers SYSTEM INTERFACE "${include_folder}")
endfunction()
