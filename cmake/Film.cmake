# Embeds the film operator's data in `target`: the spectra that are fitted to the CIE's tables, and the built-in stocks.
function(add_film_data target)
    set(folder ${PROJECT_SOURCE_DIR}/pipeline/tools/film_fit)
    add_executable(film_basis ${folder}/main.cpp ${folder}/fit.cpp
        ${PROJECT_SOURCE_DIR}/pipeline/colour/matrix.cpp ${PROJECT_SOURCE_DIR}/pipeline/operators/film/cie_tables.cpp)
    set_target_properties(film_basis PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(film_basis PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(film_basis PRIVATE -O2)

    set(basis ${CMAKE_CURRENT_BINARY_DIR}/film_basis.cpp)
    add_custom_command(OUTPUT ${basis} COMMAND film_basis ${basis} DEPENDS film_basis
        COMMENT "Fitting a spectrum to every chromaticity" VERBATIM)
    set_source_files_properties(${basis} PROPERTIES SKIP_AUTOGEN ON)
    target_sources(${target} PRIVATE ${basis})

    file(GLOB stocks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/film/*.json)
    qt_add_resources(${target} film PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${stocks})
endfunction()
