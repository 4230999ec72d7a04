# They stand in for drivers, which are never instrumented.
add_compile_options(-fno-sanitize=all)
add_link_options(-fno-sanitize=all)

add_library(starting_driver MODULE starting_driver.cpp)

add_library(laptop_gpu SHARED laptop_gpu.cpp)
target_include_directories(laptop_gpu PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(laptop_gpu PRIVATE OpenCL::OpenCL ${CMAKE_DL_LIBS})

foreach(test IN ITEMS compute_faults_test compute_limits_test ui_faults_test)
    if(TARGET ${test})
        # It must come before the OpenCL library, which the pipeline brings.
        get_target_property(libraries ${test} LINK_LIBRARIES)
        set_target_properties(${test} PROPERTIES LINK_LIBRARIES "laptop_gpu;${libraries}")
    endif()
endforeach()

add_dependencies(compute_faults_test calotype-cli starting_driver)
target_compile_definitions(compute_faults_test PRIVATE CALOTYPE_CLI="$<TARGET_FILE:calotype-cli>"
    CALOTYPE_STARTING_DRIVER="$<TARGET_FILE:starting_driver>" CALOTYPE_LAPTOP_GPU="$<TARGET_FILE:laptop_gpu>")

if(TARGET ui_faults_test)
    add_dependencies(ui_faults_test calotype)
    target_compile_definitions(ui_faults_test PRIVATE
        CALOTYPE_WINDOW="$<TARGET_FILE:calotype>" CALOTYPE_LAPTOP_GPU="$<TARGET_FILE:laptop_gpu>")
endif()
