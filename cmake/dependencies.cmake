include(FetchContent)

# Downloads a dependency at its commit in sources.txt, and sets <name>_SOURCE_DIR. Its own build files
# are not run. FETCHCONTENT_SOURCE_DIR_<NAME> points at a copy that is already there.
function(chipboard_fetch name)
  file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sources.txt" row REGEX "^${name} ")
  string(REPLACE " " ";" row "${row}")
  list(GET row 1 repository)
  list(GET row 2 commit)
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${commit} GIT_SUBMODULES "" SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()
