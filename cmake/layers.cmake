# Makes a target's build fail if a file of its folder includes from any folder but these.
function(chipboard_allow_includes target folder)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.?pp")
  add_custom_command(OUTPUT ${target}.includes
    COMMAND "${CMAKE_COMMAND}" "-DCORE=${PROJECT_SOURCE_DIR}/core" "-DFILES=${files}" "-DALLOWED=${ARGN}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch ${target}.includes
    DEPENDS ${files} "${script}" COMMENT "Checking what ${target} includes" VERBATIM)
  # As one of the target's sources, the check would wait until the libraries below were built.
  add_custom_target(${target}_includes DEPENDS ${target}.includes)
  add_dependencies(${target} ${target}_includes)
  set_target_properties(${target} PROPERTIES CHIPBOARD_FOLDERS "${ARGN}")
endfunction()

# The standard headers are most of a file's compile time, so a folder's files are compiled as one.
function(chipboard_one_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# The same for a large target, with one unit for each folder, so that an edit does not compile all of it again.
function(chipboard_unit_per_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()
