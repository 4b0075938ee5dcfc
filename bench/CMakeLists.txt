# The baselines, which only scripts/bench builds.
add_executable(lab_solver EXCLUDE_FROM_ALL lab_solver.cpp)
target_link_libraries(lab_solver PRIVATE chipboard_lab)
chipboard_warnings(lab_solver)

if(EMSCRIPTEN)
  set_target_properties(lab_solver PROPERTIES SUFFIX .cjs)
  target_link_options(lab_solver PRIVATE -sALLOW_MEMORY_GROWTH -sENVIRONMENT=node)
  add_executable(empty_page EXCLUDE_FROM_ALL empty_page.cpp)
  target_link_libraries(empty_page PRIVATE chipboard_canvas)
  chipboard_warnings(empty_page)
else()
  foreach(program baseline measure)
    add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp)
    chipboard_warnings(${program})
  endforeach()
  add_executable(bug_finding EXCLUDE_FROM_ALL bug_finding.cpp blind/chips_formulas.cpp
                 blind/chips_simulations.cpp blind/held_out.cpp blind/second_batch.cpp
                 blind/small_games.cpp blind/third_batch.cpp)
  target_include_directories(bug_finding PRIVATE ../tests)
  target_link_libraries(bug_finding PRIVATE chipboard_tester)
  chipboard_warnings(bug_finding)
endif()
