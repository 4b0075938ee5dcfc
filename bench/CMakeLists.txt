# The baselines, which only scripts/bench builds.
if(EMSCRIPTEN)
  add_executable(empty_page EXCLUDE_FROM_ALL empty_page.cpp)
  target_link_libraries(empty_page PRIVATE chipboard_canvas)
  chipboard_warnings(empty_page)
else()
  add_executable(baseline EXCLUDE_FROM_ALL baseline.cpp)
  chipboard_warnings(baseline)
endif()
