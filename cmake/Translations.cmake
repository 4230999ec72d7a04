# Embeds translations/*.ts in `target`, and adds the target update_translations, which brings them up to date.
function(add_translations target)
    find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
    file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    qt_add_lrelease(${target} TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent -nounfinished)
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

    set(texts ${PROJECT_BINARY_DIR}/source_texts.ts)
    add_custom_target(source_texts
        COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${texts}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ExtractTexts.cmake
        COMMENT "Gathering the texts to translate" VERBATIM)

    # English needs only its plurals. Without line numbers, a file changes only when a text does.
    set(english ${PROJECT_SOURCE_DIR}/translations/calotype_en.ts)
    list(REMOVE_ITEM translations ${english})
    set(update Qt6::lupdate -locations none -no-obsolete ${texts})
    add_custom_target(update_translations
        COMMAND ${update} -ts ${translations}
        COMMAND ${update} -pluralonly -ts ${english}
        DEPENDS source_texts VERBATIM)
endfunction()
