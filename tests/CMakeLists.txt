file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC pipeline Qt6::Test PkgConfig::Colour PkgConfig::Formats)
target_precompile_headers(test_support PRIVATE ${CALOTYPE_CORE_HEADERS} <QTest>)
qt_add_resources(test_support probes PREFIX /kernels FILES compute/probe.cl)

add_library(test_startup OBJECT startup.cpp)
target_link_libraries(test_startup PRIVATE test_support)
target_precompile_headers(test_startup REUSE_FROM test_support)

# Each FOLDER/NAME_test.cpp is a program, FOLDER_NAME_test.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(file IN LISTS tests)
    if(file MATCHES "^ui/" AND NOT CALOTYPE_WINDOW)
        continue()
    endif()
    string(REGEX REPLACE "\\.cpp$" "" name ${file})
    string(REPLACE "/" "_" name ${name})
    add_executable(${name} ${file})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test_support test_startup)
    if(file MATCHES "^ui/")
        target_link_libraries(${name} PRIVATE ui)
        target_precompile_headers(${name} REUSE_FROM ui)
    else()
        target_precompile_headers(${name} REUSE_FROM test_support)
    endif()
    if(file MATCHES "^app/|^ui/(whole_shoot|library)")
        add_dependencies(${name} calotype-cli)
        target_compile_definitions(${name} PRIVATE
            CALOTYPE_CLI="$<TARGET_FILE:calotype-cli>" CALOTYPE_DOCS="${PROJECT_SOURCE_DIR}/docs")
    endif()
    add_test(NAME ${name} COMMAND ${name})
    # Qt Test would add the second variable, and so move the environment while a driver that is starting reads it.
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QTESTLIB_RUNNING=1")
endforeach()

include(operators/Faults.cmake)

target_link_libraries(selection_model_store_test PRIVATE $<LINK_ONLY:Qt6::Network>)

add_test(NAME layers
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
add_test(NAME type_names
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/CheckTypeNames.cmake)

if(CALOTYPE_WINDOW)
    foreach(name IN ITEMS shoot_bench library_bench)
        add_executable(${name} EXCLUDE_FROM_ALL bench/${name}.cpp)
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${name} PRIVATE ui test_support)
        target_precompile_headers(${name} REUSE_FROM ui)
    endforeach()
endif()

if(TARGET ui_saving_test)
    add_dependencies(ui_saving_test calotype)
    target_compile_definitions(ui_saving_test PRIVATE CALOTYPE_PROGRAM="$<TARGET_FILE:calotype>")
endif()

if(TARGET ui_screens_test)
    pkg_check_modules(WaylandServer REQUIRED IMPORTED_TARGET wayland-server)
    target_link_libraries(ui_screens_test PRIVATE PkgConfig::WaylandServer)
endif()

if(TARGET ui_translations_test)
    add_dependencies(ui_translations_test source_texts)
    target_compile_definitions(ui_translations_test PRIVATE
        CALOTYPE_SOURCE_TEXTS="${PROJECT_BINARY_DIR}/source_texts.ts"
        CALOTYPE_TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations")
endif()

if(TARGET ui_guide_test)
    target_compile_definitions(ui_guide_test PRIVATE CALOTYPE_SOURCE="${PROJECT_SOURCE_DIR}")
endif()

add_subdirectory(compute/drivers)

if(CALOTYPE_SANITIZE MATCHES "address")
    # lensfun 0.3.2's lfModifier, which only this test uses, deletes its callbacks by their base type.
    set_property(TEST operators_lens_profiles_test APPEND
        PROPERTY ENVIRONMENT_MODIFICATION ASAN_OPTIONS=string_append::new_delete_type_mismatch=0)
    # It crashes the program on purpose, which the sanitizer would turn into an exit.
    set_property(TEST ui_faults_test APPEND PROPERTY ENVIRONMENT_MODIFICATION ASAN_OPTIONS=string_append::handle_segv=0)
endif()
