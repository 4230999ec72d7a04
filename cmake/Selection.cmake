# What pipeline/selection needs. ONNX Runtime is optional, and is not linked: it is loaded when it is first used.
option(CALOTYPE_ONNX_RUNTIME "Select subjects and objects with ONNX Runtime, if it is found" ON)

target_link_libraries(pipeline PRIVATE $<LINK_ONLY:Qt6::Network>)
qt_add_resources(pipeline selection PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/selection/heads.json)

set(runtime_version 0)
if(CALOTYPE_ONNX_RUNTIME)
    find_path(OnnxRuntime_INCLUDE_DIR onnxruntime_cxx_api.h PATH_SUFFIXES onnxruntime onnxruntime/core/session)
    find_library(OnnxRuntime_LIBRARY onnxruntime)
    if(OnnxRuntime_INCLUDE_DIR AND OnnxRuntime_LIBRARY)
        file(STRINGS ${OnnxRuntime_INCLUDE_DIR}/onnxruntime_c_api.h line REGEX "^#define ORT_API_VERSION ")
        string(REGEX MATCH "[0-9]+" runtime_version "${line}")
    endif()
endif()
if(runtime_version GREATER_EQUAL 24)
    set_source_files_properties(selection/network.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS -isystem${OnnxRuntime_INCLUDE_DIR}
        COMPILE_DEFINITIONS CALOTYPE_ONNX_RUNTIME="${OnnxRuntime_LIBRARY}")
else()
    message(STATUS "Without ONNX Runtime 1.24 or later: skies can be selected, but not subjects or objects")
endif()

add_executable(selection_fit EXCLUDE_FROM_ALL tools/selection_fit/main.cpp)
set_target_properties(selection_fit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(selection_fit PRIVATE pipeline)
