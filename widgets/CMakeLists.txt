oscilla_layer(oscilla_widgets widgets PUBLIC oscilla_render PRIVATE Qt6::OpenGL PRECOMPILE <QtWidgets>)
set_target_properties(oscilla_widgets PROPERTIES AUTOMOC ON)

# The manual is compiled in. The README gives the order of its pages.
find_package(PkgConfig REQUIRED)
pkg_check_modules(Markdown REQUIRED IMPORTED_TARGET GLOBAL md4c-html)
target_link_libraries(oscilla_widgets PRIVATE PkgConfig::Markdown)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/pictures/*.png ${PROJECT_SOURCE_DIR}/docs/pictures/*.svg)
qt_add_resources(oscilla_widgets manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages} ${PROJECT_SOURCE_DIR}/README.md)
qt_add_resources(oscilla_widgets manual_pictures PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pictures})
