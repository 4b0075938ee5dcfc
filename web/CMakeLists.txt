enable_language(C)
include(libraries.cmake)

set(module_options
  --no-entry -sMODULARIZE -sEXPORT_NAME=createModule -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=256KB -sMIN_SAFARI_VERSION=160400)

# SDL's window with ImGui on it. The benchmark's empty page uses it too.
add_library(chipboard_canvas STATIC canvas.cpp)
target_include_directories(chipboard_canvas PUBLIC .)
target_link_libraries(chipboard_canvas PUBLIC imgui PRIVATE sdl2)
target_link_options(chipboard_canvas PUBLIC ${module_options} -sENVIRONMENT=web -sMALLOC=emmalloc -sMIN_WEBGL_VERSION=2
  -sMAX_WEBGL_VERSION=2 -sINCOMING_MODULE_JS_API=canvas,instantiateWasm)
chipboard_warnings(chipboard_canvas)

add_custom_command(OUTPUT font_data.inc
  COMMAND "${NODE_JS_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/scripts/site/subset-fonts.mjs" font_data.inc
  DEPENDS "${PROJECT_SOURCE_DIR}/scripts/site/subset-fonts.mjs" "${PROJECT_SOURCE_DIR}/package-lock.json"
  COMMENT "Cutting the font down to the characters in use" VERBATIM)

# Links a module with Embind, which writes its TypeScript declarations beside it.
function(chipboard_embind target declarations)
  target_compile_definitions(${target} PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)  # there is no RTTI
  target_link_options(${target} PRIVATE -lembind -sDYNAMIC_EXECUTION=0 "--emit-tsd=${declarations}")
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" "-DFILE=$<TARGET_FILE_DIR:${target}>/${declarations}"
            -P "${PROJECT_SOURCE_DIR}/cmake/narrow_strings.cmake" VERBATIM)
endfunction()

add_custom_target(generated DEPENDS font_data.inc)

# The judge, which loads on demand and runs in a Worker.
add_executable(chipboard_page_judge tester/judge/check_api.cpp tester/judge/messages.cpp tester/judge/program_api.cpp
  tester/judge/statement_api.cpp)
set_target_properties(chipboard_page_judge PROPERTIES OUTPUT_NAME judge)
target_include_directories(chipboard_page_judge PRIVATE .)
target_link_libraries(chipboard_page_judge PRIVATE chipboard_tester)
target_link_options(chipboard_page_judge PRIVATE ${module_options} -sENVIRONMENT=worker
  -sINCOMING_MODULE_JS_API=instantiateWasm)
chipboard_embind(chipboard_page_judge judge.d.ts)
chipboard_one_unit(chipboard_page_judge)
chipboard_warnings(chipboard_page_judge)

add_executable(chipboard_page controls_api.cpp fonts.cpp lab_api.cpp page.cpp page_api.cpp painter.cpp status.cpp)
set_target_properties(chipboard_page PROPERTIES OUTPUT_NAME chipboard)
add_dependencies(chipboard_page generated)
target_include_directories(chipboard_page PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(chipboard_page PRIVATE chipboard_app chipboard_canvas)
# Asking for each WebGL extension is a round trip to the GPU process, and the page uses none.
target_link_options(chipboard_page PRIVATE -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0)
chipboard_embind(chipboard_page chipboard.d.ts)
chipboard_one_unit(chipboard_page)
chipboard_warnings(chipboard_page)

# The Lab's solver, which runs in a Worker.
add_executable(chipboard_page_solver lab/solver_api.cpp)
set_target_properties(chipboard_page_solver PROPERTIES OUTPUT_NAME solver)
target_include_directories(chipboard_page_solver PRIVATE .)
target_link_libraries(chipboard_page_solver PRIVATE chipboard_lab)
target_link_options(chipboard_page_solver PRIVATE ${module_options} -sENVIRONMENT=worker
  -sINCOMING_MODULE_JS_API=instantiateWasm)
chipboard_embind(chipboard_page_solver solver.d.ts)
chipboard_warnings(chipboard_page_solver)

add_custom_target(modules DEPENDS chipboard_page chipboard_page_judge chipboard_page_solver)
