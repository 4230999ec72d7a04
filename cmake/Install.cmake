include(GNUInstallDirs)

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(id org.calotype.Calotype)
set(programs calotype-cli)
if(CALOTYPE_WINDOW)
    list(APPEND programs calotype)
    install(FILES ${desktop}/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${desktop}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${desktop}/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/icons/calotype.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        RENAME ${id}.svg)
endif()
# Or CMake would pad their search path with an empty entry, which stands for the current folder.
set_target_properties(${programs} PROPERTIES BUILD_WITH_INSTALL_RPATH ON)

# Kernels, film stocks, presets, icons and translations are inside the programs.
foreach(program IN LISTS programs)
    set(page ${PROJECT_BINARY_DIR}/${program}.1.gz)
    add_custom_command(OUTPUT ${page} DEPENDS ${program} cmake/manual-page VERBATIM
        COMMAND ${PROJECT_SOURCE_DIR}/cmake/manual-page $<TARGET_FILE:${program}> ${PROJECT_VERSION} ${page})
    add_custom_target(${program}-manual ALL DEPENDS ${page})
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${desktop}/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME ${program})
endforeach()

if(CALOTYPE_ENVIRONMENT)
    # The programs take their libraries along, into a folder of their own, and are started through links.
    list(TRANSFORM programs REPLACE ".+" "[[$<TARGET_FILE:\\0>]]" OUTPUT_VARIABLE files)
    list(JOIN files " " files)
    install(CODE "
        set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/calotype\")
        set(links [[${CMAKE_INSTALL_BINDIR}]])
        cmake_path(ABSOLUTE_PATH links BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
        message(STATUS \"Installing: \${bundle}\")
        execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${PROJECT_SOURCE_DIR}/cmake/bundle]]
            [[${CALOTYPE_ENVIRONMENT}]] \"\${bundle}\" \"\$ENV{DESTDIR}\${links}\" ${files})")
else()
    install(TARGETS ${programs})
endif()

set(documents ${CMAKE_INSTALL_DATADIR}/doc/calotype)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION ${documents})
install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
install(DIRECTORY docs DESTINATION ${documents})

include(${CMAKE_CURRENT_LIST_DIR}/Package.cmake)
