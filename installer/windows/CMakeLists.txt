# What the program needs to be at home on Windows, and the target `windows_packages`: the installer and the zip.
set(made ${CMAKE_CURRENT_BINARY_DIR})

set(drawing ${PROJECT_SOURCE_DIR}/resources/oscilla.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${drawing})
if(${drawing} IS_NEWER_THAN ${made}/oscilla.ico)
    foreach(size 16 24 32 48 256)
        execute_process(COMMAND rsvg-convert -w ${size} -h ${size} -o ${made}/${size}.png ${drawing} COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
    execute_process(COMMAND icotool -c -o oscilla.ico 16.png 24.png 32.png 48.png -r 256.png
                    WORKING_DIRECTORY ${made} COMMAND_ERROR_IS_FATAL ANY)
endif()

configure_file(oscilla.rc.in oscilla.rc @ONLY)
add_library(oscilla_windows OBJECT ${made}/oscilla.rc)
set_source_files_properties(${made}/oscilla.rc PROPERTIES
                            OBJECT_DEPENDS "${made}/oscilla.ico;${CMAKE_CURRENT_SOURCE_DIR}/oscilla.manifest")

# Qt comes without its SVG module, and tells a picture's format from its contents. Qt's own German is compiled in,
# because the command line needs its catalogues before Qt knows the program's folder.
set(german /usr/share/qt6/translations/qtbase_de.qm)
set_source_files_properties(${made}/256.png PROPERTIES QT_RESOURCE_ALIAS oscilla.svg)
set_source_files_properties(qt.conf PROPERTIES QT_RESOURCE_ALIAS qt/etc/qt.conf)
set_source_files_properties(${german} PROPERTIES QT_RESOURCE_ALIAS translations/qtbase_de.qm)
qt_add_resources(oscilla_windows windows PREFIX / FILES ${made}/256.png qt.conf ${german})

# A program either has a console or never opens one, so the same code is linked twice.
add_executable(oscilla-studio $<TARGET_OBJECTS:oscilla>)
target_link_libraries(oscilla-studio PRIVATE oscilla_commands oscilla_studio)
target_link_options(oscilla-studio PRIVATE -mwindows)
foreach(program oscilla oscilla-studio)
    target_link_libraries(${program} PRIVATE $<TARGET_OBJECTS:oscilla_windows>)
    add_dependencies(${program} oscilla_windows)
endforeach()

# All files lie in one folder, which can be moved.
install(TARGETS oscilla oscilla-studio DESTINATION .)
foreach(file ffmpeg.exe liblapacke.dll Qt6Core.dll Qt6Gui.dll Qt6OpenGL.dll Qt6Widgets.dll)
    install(FILES ${WINDOWS_PREFIX}/bin/${file} DESTINATION .)
endforeach()
foreach(name libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll zlib1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name} OUTPUT_VARIABLE file OUTPUT_STRIP_TRAILING_WHITESPACE)
    install(FILES ${file} DESTINATION .)
endforeach()
install(FILES ${WINDOWS_PREFIX}/plugins/platforms/qwindows.dll DESTINATION platforms)

foreach(font Inter-Regular.otf Inter-Italic.otf Inter-SemiBold.otf Inter-Bold.otf latinmodern-math.otf
             lmroman10-regular.otf lmroman10-italic.otf lmroman10-bold.otf DejaVuSans.ttf)
    file(GLOB_RECURSE file /usr/share/fonts/${font} /usr/share/texmf/fonts/${font})
    install(FILES "${file}" DESTINATION fonts)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/docs/oscilla.schema.json DESTINATION .)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY ${WINDOWS_PREFIX}/licences DESTINATION .)
install(FILES licences.txt DESTINATION licences RENAME README.txt)
foreach(package emscripten fonts-dejavu-core fonts-inter fonts-lmodern gcc-mingw-w64-base libboost1.74-dev libcli11-dev
                libeigen3-dev libfast-float-dev librange-v3-dev libz-mingw-w64 mingw-w64-common nlohmann-json3-dev nsis
                qt6-translations-l10n)
    file(REAL_PATH /usr/share/doc/${package}/copyright file)
    install(FILES ${file} DESTINATION licences RENAME ${package}.txt)
endforeach()
# Debian's copyright files refer to these.
foreach(name Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
    install(FILES /usr/share/common-licenses/${name} DESTINATION licences/common-licenses RENAME ${name}.txt)
endforeach()

add_custom_target(windows_packages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package.sh ${PROJECT_BINARY_DIR} ${PROJECT_VERSION}
                  DEPENDS oscilla oscilla-studio USES_TERMINAL VERBATIM)
