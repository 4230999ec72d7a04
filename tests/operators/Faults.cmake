# An operator with a misspelt or wrongly typed hook must not compile. Each test compiles example_operator.cpp with one
# of its hooks replaced, and passes only if the compiler reports that fault as an error.

set(example ${CMAKE_CURRENT_LIST_DIR}/example_operator.cpp)
target_sources(operators_description_test PRIVATE ${example})

function(add_fault name hook error)
    add_test(NAME operator_fault_${name} COMMAND_EXPAND_LISTS
        COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fPIC -fsyntax-only "-D${hook}" ${example}
            "-I$<JOIN:$<TARGET_PROPERTY:pipeline,INCLUDE_DIRECTORIES>,;-I>")
    set_tests_properties(operator_fault_${name} PROPERTIES ENVIRONMENT LC_ALL=C PASS_REGULAR_EXPRESSION "${error}")
endfunction()

add_fault(none "NO_FAULT" "")
add_fault(misspelt "MARGIN=magrin(const Raster &) const override" "error: [^\n]*marked 'override'")
add_fault(wrong_type "MARGIN=margin(Raster) const override" "error: [^\n]*marked 'override'")
add_fault(unmarked "MARGIN=margin(const Raster &) const" "error: [^\n]*margin[^\n]*suggest-override|error: 'margin' overrides")
add_fault(unmarked_wrong_type "MARGIN=margin(Raster) const" "error: [^\n]*margin[^\n]*overloaded-virtual")
add_fault(no_render "RENDER=rendr(Context &, const Image &in) const" "error: [^\n]*abstract")
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    add_fault(unmarked_misspelt "MARGIN=magrin(const Raster &) const" "error: unused member function 'magrin'")
endif()
