# The judge, which loads on demand.
file(GLOB sources CONFIGURE_DEPENDS judge/*.cpp)
chipboard_worker_module(judge ${sources})
target_link_libraries(chipboard_page_judge PRIVATE chipboard_tester)
