# An outside project. It takes the library from CHIPBOARD_GIT if that is set, and else finds it installed.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(CHIPBOARD_GIT)
  include(FetchContent)
  FetchContent_Declare(chipboard GIT_REPOSITORY "${CHIPBOARD_GIT}" GIT_TAG main)
  FetchContent_MakeAvailable(chipboard)
else()
  find_package(chipboard 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE chipboard::core)
