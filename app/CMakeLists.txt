find_package(CLI11 2.1 REQUIRED)

oscilla_layer(oscilla_system app/system PUBLIC oscilla_base Qt6::Gui)
oscilla_layer(oscilla_commands app/commands PUBLIC oscilla_core CLI11::CLI11 PRIVATE oscilla_render oscilla_system
              PRECOMPILE <CLI/CLI.hpp>)
oscilla_layer(oscilla_studio app/studio PUBLIC oscilla_widgets PRIVATE oscilla_system PRECOMPILE <QtWidgets>)
set_target_properties(oscilla_studio PROPERTIES AUTOMOC ON)

add_executable(oscilla main.cpp)
target_link_libraries(oscilla PRIVATE oscilla_commands oscilla_studio oscilla_system)
target_compile_definitions(oscilla PRIVATE OSCILLA_VERSION="${PROJECT_VERSION}")
oscilla_configure(oscilla)

if(NOT WIN32)  # where installer/windows draws the icon beforehand
    set(icon ${PROJECT_SOURCE_DIR}/resources/oscilla.svg)
endif()
qt_add_resources(oscilla_studio style PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/studio.qss ${icon})
