# It is always compiled, so that it cannot fall behind. Only Clang can link it.
add_library(fuzzer_entry OBJECT fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC test_support)
foreach(target IN ITEMS fuzzer_entry fuzz_mutations_test)
    target_compile_definitions(${target} PRIVATE CALOTYPE_STORED="${PROJECT_SOURCE_DIR}/tests/stored")
endforeach()
target_precompile_headers(fuzzer_entry REUSE_FROM pipeline)

if(CALOTYPE_SANITIZE MATCHES "fuzzer")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzzer_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    if(CALOTYPE_ENVIRONMENT)
        # libFuzzer names the C++ library first, and the system's is too old for the environment's libraries.
        target_link_directories(fuzzer PRIVATE ${CALOTYPE_ENVIRONMENT}/lib)
    endif()
endif()
