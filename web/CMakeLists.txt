# The page: its WebAssembly modules, and the site that the bundler makes of them and of the scripts.
enable_language(C)

# The npm packages hold the bundler, the font and the page's libraries.
set(site_scripts "${PROJECT_SOURCE_DIR}/scripts/site")
if(NOT CHIPBOARD_TESTER)
  set(tester_choice --without-tester)
endif()
execute_process(COMMAND "${NODE_JS_EXECUTABLE}" "${site_scripts}/install-packages.mjs" ${tester_choice}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../package-lock.json ../node_modules/.installed-lock)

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
  COMMAND "${NODE_JS_EXECUTABLE}" "${site_scripts}/subset-fonts.mjs" font_data.inc
  DEPENDS "${site_scripts}/subset-fonts.mjs" "${PROJECT_SOURCE_DIR}/package-lock.json"
  COMMENT "Cutting the font down to the characters in use" VERBATIM)

# Links a module with Embind, which writes its TypeScript declarations beside it.
function(chipboard_embind target declarations)
  target_link_options(${target} PRIVATE -lembind -sDYNAMIC_EXECUTION=0 "--emit-tsd=${declarations}")
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" "-DFILE=$<TARGET_FILE_DIR:${target}>/${declarations}"
            -P "${PROJECT_SOURCE_DIR}/cmake/narrow_strings.cmake" VERBATIM)
endfunction()

add_custom_target(generated DEPENDS font_data.inc)

# A module that runs in a Worker.
function(chipboard_worker_module name)
  add_executable(chipboard_page_${name} ${ARGN})
  set_target_properties(chipboard_page_${name} PROPERTIES OUTPUT_NAME ${name})
  target_include_directories(chipboard_page_${name} PRIVATE "${PROJECT_SOURCE_DIR}/web")
  target_link_options(chipboard_page_${name} PRIVATE ${module_options} -sENVIRONMENT=worker
    -sINCOMING_MODULE_JS_API=instantiateWasm)
  chipboard_embind(chipboard_page_${name} ${name}.d.ts)
  chipboard_one_unit(chipboard_page_${name})
  chipboard_warnings(chipboard_page_${name})
  add_dependencies(modules chipboard_page_${name})
endfunction()

add_executable(chipboard_page controls_api.cpp fonts.cpp formula_api.cpp lab_api.cpp page.cpp page_api.cpp painter.cpp status.cpp)
set_target_properties(chipboard_page PROPERTIES OUTPUT_NAME chipboard)
add_dependencies(chipboard_page generated)
target_include_directories(chipboard_page PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(chipboard_page PRIVATE chipboard_app chipboard_canvas)
# Asking for each WebGL extension is a round trip to the GPU process, and the page uses none.
target_link_options(chipboard_page PRIVATE -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0)
# Emscripten's script leaves out what neither these browsers nor this page need.
target_link_options(chipboard_page PRIVATE -sTEXTDECODER=2 -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
  -sGL_EMULATE_GLES_VERSION_STRING_FORMAT=0 -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0)
chipboard_embind(chipboard_page chipboard.d.ts)
if(CMAKE_BUILD_TYPE STREQUAL "MinSizeRel")
  # Like functions have like names, and compress better side by side. So they keep their names until they are sorted.
  target_link_options(chipboard_page PRIVATE --profiling-funcs -Wl,--no-demangle)
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_custom_command(TARGET chipboard_page POST_BUILD
    COMMAND "${binaryen}/bin/wasm-opt" chipboard.wasm -o chipboard.wasm --enable-bulk-memory --enable-simd
            --enable-nontrapping-float-to-int --enable-reference-types --enable-multivalue --low-memory-unused
            --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug
    WORKING_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" VERBATIM)
endif()
chipboard_one_unit(chipboard_page)
chipboard_warnings(chipboard_page)

add_custom_target(modules DEPENDS chipboard_page)

chipboard_worker_module(solver lab/solver_api.cpp)
target_link_libraries(chipboard_page_solver PRIVATE chipboard_lab)

if(CHIPBOARD_TESTER)
  add_subdirectory(tester)
endif()

add_executable(print_palette print_palette.cpp ../core/draw/palette.cpp)
target_include_directories(print_palette PRIVATE ../core)
target_link_options(print_palette PRIVATE -O1 -sENVIRONMENT=node)
chipboard_warnings(print_palette)
add_custom_command(OUTPUT palette.css COMMAND print_palette > palette.css DEPENDS print_palette
  COMMENT "Printing the palette as CSS" VERBATIM)

# Writes site/ and chipboard.html into the build folder. The bundler takes a second or two, so it always runs.
set(CHIPBOARD_RUNTIME_CACHE "${PROJECT_BINARY_DIR}/runtimes" CACHE PATH "Where to keep the packed compilers")
add_custom_target(site ALL
  COMMAND "${NODE_JS_EXECUTABLE}" "${site_scripts}/assemble.mjs" --build "${PROJECT_BINARY_DIR}"
          --cache "${CHIPBOARD_RUNTIME_CACHE}" ${tester_choice}
  DEPENDS palette.css WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMENT "Bundling the site" USES_TERMINAL VERBATIM)
add_dependencies(site modules)
