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
    install(TARGETS ${program})
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${desktop}/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME ${program})
endforeach()

set(documents ${CMAKE_INSTALL_DATADIR}/doc/calotype)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${documents})
install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
install(DIRECTORY docs DESTINATION ${documents})

# A package can depend only on the system's libraries.
if(CALOTYPE_ENVIRONMENT)
    return()
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME calotype)
set(CPACK_PACKAGE_CONTACT "The Calotype developers")
set(CPACK_PACKAGE_DESCRIPTION "Culls, edits and exports photos, on a graphics card or on the processor.
Edits are kept in XMP sidecars, and originals are never written.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded as they are needed, so no scan of the programs finds them. Every OpenCL driver provides opencl-icd.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "pocl-opencl-icd | opencl-icd, qt6-qpa-plugins, libqt6svg6, libqt6sql6-sqlite, liblensfun-data-v1")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
if(Codecs_libheif_VERSION VERSION_GREATER_EQUAL 1.16)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libheif-plugin-aomenc, libheif-plugin-dav1d, libheif-plugin-libde265")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-dejavu-core, ca-certificates")
include(CPack)
