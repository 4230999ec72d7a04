find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Sql)
if(CALOTYPE_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS DBus PrintSupport Svg Widgets)
endif()
if(BUILD_TESTING)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()

find_package(Threads REQUIRED)
find_package(OpenCL REQUIRED)

find_package(PkgConfig REQUIRED)
if(CALOTYPE_WINDOW)
    pkg_check_modules(Xcb REQUIRED IMPORTED_TARGET xcb)
    pkg_check_modules(Wayland REQUIRED IMPORTED_TARGET wayland-client)
endif()
pkg_check_modules(Colour REQUIRED IMPORTED_TARGET lcms2)
pkg_check_modules(Formats REQUIRED IMPORTED_TARGET libraw_r exiv2 libjpeg libpng libtiff-4 OpenEXR zlib)
pkg_check_modules(Codecs REQUIRED IMPORTED_TARGET
    libheif>=1.15 libwebp libwebpdemux libwebpmux libjxl>=0.7 libjxl_threads)

# Its pkg-config file asks for the headers of GLib, which lensfun.h does not use.
find_library(Lensfun_LIBRARY lensfun REQUIRED)
