add_executable(calotype main.cpp link_opener.cpp)
set_target_properties(calotype PROPERTIES AUTOMOC ON)
target_compile_definitions(calotype PRIVATE CALOTYPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(calotype PRIVATE ui)
