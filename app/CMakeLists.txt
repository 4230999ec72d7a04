file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h bench/*.cpp bench/*.h)
add_executable(calotype-cli ${sources})
target_link_libraries(calotype-cli PRIVATE pipeline)
target_precompile_headers(calotype-cli REUSE_FROM pipeline)
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_DEFINITIONS CALOTYPE_VERSION="${PROJECT_VERSION}")

if(TARGET ui)
    add_subdirectory(window)
endif()
