file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "^tools/")
add_library(pipeline STATIC ${sources})
set_target_properties(pipeline PROPERTIES AUTOMOC ON)
target_precompile_headers(pipeline PRIVATE ${CALOTYPE_CORE_HEADERS})
target_include_directories(pipeline PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pipeline
    PUBLIC Qt6::Core Threads::Threads OpenCL::OpenCL
    PRIVATE $<LINK_ONLY:Qt6::Gui> $<LINK_ONLY:Qt6::Sql>
        PkgConfig::Colour PkgConfig::Formats $<LINK_ONLY:PkgConfig::Codecs> ${Lensfun_LIBRARY})

set_source_files_properties(core/environment.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS CALOTYPE_ENVIRONMENT="${CALOTYPE_ENVIRONMENT}")

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl ${PROJECT_SOURCE_DIR}/kernels/*.h)
qt_add_resources(pipeline kernels PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${kernels})

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*.xmp)
if(presets)
    qt_add_resources(pipeline presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${presets})
endif()

qt_add_resources(pipeline denoise PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-compress
    FILES ${PROJECT_SOURCE_DIR}/resources/denoise/bayer.weights ${PROJECT_SOURCE_DIR}/resources/denoise/xtrans.weights)

include(${PROJECT_SOURCE_DIR}/cmake/Film.cmake)
add_film_data(pipeline)

include(${PROJECT_SOURCE_DIR}/cmake/Selection.cmake)
