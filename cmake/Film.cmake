# Embeds the film operator's data in `target`: the CIE's tables, the spectra fitted to them, and the built-in stocks.
function(add_film_data target)
    find_path(CALOTYPE_COLORD_DATA cmf/CIE1931-2deg-XYZ.cmf PATH_SUFFIXES share/colord REQUIRED
        DOC "The folder with colord's CIE tables (Debian's colord-data)")

    set(folder ${PROJECT_SOURCE_DIR}/pipeline/tools/film_fit)
    add_executable(film_basis ${folder}/main.cpp ${folder}/fit.cpp ${PROJECT_SOURCE_DIR}/pipeline/colour/matrix.cpp)
    set_target_properties(film_basis PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(film_basis PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(film_basis PRIVATE -O2)
    target_link_libraries(film_basis PRIVATE PkgConfig::Colour)

    set(basis ${CMAKE_CURRENT_BINARY_DIR}/film_basis.cpp)
    add_custom_command(OUTPUT ${basis} COMMAND film_basis ${CALOTYPE_COLORD_DATA} ${basis} DEPENDS film_basis
        COMMENT "Fitting a spectrum to every chromaticity" VERBATIM)
    set_source_files_properties(${basis} PROPERTIES SKIP_AUTOGEN ON)
    target_sources(${target} PRIVATE ${basis})

    file(GLOB stocks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/film/*.json)
    qt_add_resources(${target} film PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${stocks})
endfunction()
