# What cpack makes: with a conda environment, an archive and a Debian package that carry their libraries, and otherwise
# a Debian package that depends on the system's.
set(CPACK_PACKAGE_NAME calotype)
set(CPACK_PACKAGE_CONTACT "The Calotype developers")
set(CPACK_PACKAGE_DESCRIPTION "Culls, edits and exports photos, on a graphics card or on the processor.
Edits are kept in XMP sidecars, and originals are never written.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, ca-certificates, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS colord)

if(CALOTYPE_ENVIRONMENT)
    set(CPACK_GENERATOR TZST DEB)
    set(CPACK_PACKAGE_FILE_NAME calotype-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
    # xz would save a fifth, and take twenty times as long.
    set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
    set(CPACK_COMPRESSION_LEVEL 9)
    set(CPACK_THREADS 0)
    # CPack would ask dpkg, which other systems lack.
    string(REPLACE x86_64 amd64 CPACK_DEBIAN_PACKAGE_ARCHITECTURE ${CMAKE_SYSTEM_PROCESSOR})
    string(REPLACE aarch64 arm64 CPACK_DEBIAN_PACKAGE_ARCHITECTURE ${CPACK_DEBIAN_PACKAGE_ARCHITECTURE})
    # The C library that the environment's compiler builds against.
    file(GLOB sysroot RELATIVE ${CALOTYPE_ENVIRONMENT}/conda-meta ${CALOTYPE_ENVIRONMENT}/conda-meta/sysroot_linux-*)
    string(REGEX MATCH "[0-9]+\\.[0-9]+" glibc "${sysroot}")
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= ${glibc})")
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", fontconfig-config")
else()
    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # These are loaded as they are needed, so no scan of the programs finds them. Every OpenCL driver provides opencl-icd.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "pocl-opencl-icd | opencl-icd, qt6-qpa-plugins, libqt6svg6, libqt6sql6-sqlite, liblensfun-data-v1")
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
        string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
    endif()
    if(Codecs_libheif_VERSION VERSION_GREATER_EQUAL 1.16)
        string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libheif-plugin-aomenc, libheif-plugin-dav1d, libheif-plugin-libde265")
    endif()
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", qt6-translations-l10n, qt6-wayland")
endif()
include(CPack)
