find_package(CLI11 2.1 REQUIRED)

oscilla_layer(oscilla_commands app/commands PUBLIC oscilla_core CLI11::CLI11 PRECOMPILE <CLI/CLI.hpp>)

add_executable(oscilla main.cpp)
target_link_libraries(oscilla PRIVATE oscilla_commands)
target_compile_definitions(oscilla PRIVATE OSCILLA_VERSION="${PROJECT_VERSION}")
oscilla_configure(oscilla)
