# Embeds the manual's pages and pictures in `target`, under :/docs, so that Help works wherever the program is.
function(add_manual target)
    file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
    file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/pictures/*.jpg)
    qt_add_resources(${target} manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages} ${pictures})
endfunction()
