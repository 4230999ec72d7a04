file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ui STATIC ${sources})
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_precompile_headers(ui PRIVATE ${CALOTYPE_CORE_HEADERS} <QApplication> <QBoxLayout> <QPainter> <QWidget> <QtEvents>)
target_link_libraries(ui PUBLIC pipeline Qt6::Widgets
    PRIVATE $<LINK_ONLY:Qt6::DBus> $<LINK_ONLY:Qt6::PrintSupport> PkgConfig::Wayland PkgConfig::Xcb)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB artwork CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/theme/*)
qt_add_resources(ui artwork PREFIX / BASE ${resources} FILES ${artwork})

include(${PROJECT_SOURCE_DIR}/cmake/Translations.cmake)
add_translations(ui)

include(${PROJECT_SOURCE_DIR}/cmake/Manual.cmake)
add_manual(ui)
