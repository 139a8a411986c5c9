# What `cmake --install` puts where. The program has its examples, translations and manual compiled in and looks for
# no file of its own, so an installed tree can be moved.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS oscilla)
install(FILES desktop/oscilla.desktop DESTINATION ${share}/applications)
install(FILES desktop/oscilla.xml DESTINATION ${share}/mime/packages)
install(FILES desktop/invalid.oscilla.oscilla.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/oscilla.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/oscilla)

# install_output(FILE ARGUMENTS...): installs what `oscilla ARGUMENTS` writes, as FILE.
function(install_output file)
    set(made ${CMAKE_CURRENT_BINARY_DIR}/made/${file})
    cmake_path(GET file PARENT_PATH folder)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/made/${folder})
    # In a sanitized build, what the libraries keep from their start-up would count as a leak.
    add_custom_command(OUTPUT ${made} DEPENDS oscilla VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E env ASAN_OPTIONS=detect_leaks=0 $<TARGET_FILE:oscilla> ${ARGN} -o ${made})
    target_sources(references PRIVATE ${made})
    install(FILES ${made} DESTINATION ${folder})
endfunction()

add_custom_target(references ALL)
install_output(${share}/oscilla/oscilla.schema.json schema)
install_output(${CMAKE_INSTALL_MANDIR}/man1/oscilla.1 manpage --language en)
install_output(${CMAKE_INSTALL_MANDIR}/de/man1/oscilla.1 manpage --language de)
install_output(${share}/bash-completion/completions/oscilla completion bash --language en)
install_output(${share}/zsh/site-functions/_oscilla completion zsh --language en)
install_output(${share}/fish/vendor_completions.d/oscilla.fish completion fish --language en)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME oscilla)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "Oscilla <maintainer@oscilla.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio for modelling, simulating and teaching dynamic systems")
set(CPACK_PACKAGE_DESCRIPTION
    "Draw masses, springs, dampers, pendulum links and heat rods, and watch them
move beside their plots while you change their parameters. Oscilla derives the
equations as a textbook would, analyses and controls the model, fits it to
measurements, and exports videos, figures and handouts.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/adapt.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
# The linked libraries are found in the program, and bring BLAS and LAPACK. The rest is loaded or started at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(unlinked
    qt6-qpa-plugins qt6-wayland libqt6svg6 qt6-translations-l10n libegl1 libgl1 libgl1-mesa-dri
    fonts-dejavu-core fonts-inter fonts-lmodern ffmpeg hicolor-icon-theme shared-mime-info)
list(JOIN unlinked ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
include(CPack)
