add_executable(calotype main.cpp)
target_compile_definitions(calotype PRIVATE CALOTYPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(calotype PRIVATE ui)
