oscilla_layer(oscilla_render render PUBLIC oscilla_core Qt6::Widgets PRIVATE Qt6::OpenGL PRECOMPILE <QtWidgets>)
set_target_properties(oscilla_render PROPERTIES AUTOMOC ON)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")  # where the rest is not optimised, but this touches every pixel of every curve
    set_source_files_properties(charts/line_raster.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
# `signals`, `slots` and `emit` are ordinary names in core, so Qt classes write Q_SIGNALS and Q_EMIT.
target_compile_definitions(oscilla_render PUBLIC QT_NO_SIGNALS_SLOTS_KEYWORDS QT_NO_EMIT)

# The exported web page's frame and its script are compiled in.
set(folder ${PROJECT_SOURCE_DIR}/resources/web)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/page.html ${folder}/player.js)
file(READ ${folder}/page.html page)
file(READ ${folder}/player.js script)
string(REPLACE "{{script}}" "${script}" page "${page}")
file(CONFIGURE OUTPUT generated/web_page.inc CONTENT "R\"page(@page@)page\"\n" @ONLY)
target_include_directories(oscilla_render PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# The typesetter reads the font's MATH table.
find_package(PkgConfig REQUIRED)
pkg_check_modules(HarfBuzz REQUIRED IMPORTED_TARGET GLOBAL harfbuzz>=3.4)
target_link_libraries(oscilla_render PRIVATE PkgConfig::HarfBuzz)

qt_add_resources(oscilla_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/shaders/scene.vert ${PROJECT_SOURCE_DIR}/resources/shaders/scene.frag
                       ${PROJECT_SOURCE_DIR}/resources/shaders/label.frag)

# The German catalogue is compiled in.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set(source ${PROJECT_SOURCE_DIR}/resources/translations/oscilla_de.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/oscilla_de.qm)
add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled} DEPENDS ${source} VERBATIM)
qt_add_resources(oscilla_render translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

if(OSCILLA_LIVE)
    include(live.cmake)
endif()
