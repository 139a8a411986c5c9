# shellcheck shell=bash disable=SC2154
# Qt's Core, Gui, Widgets and OpenGL, without what Oscilla does not use. Text is drawn by FreeType, as on Linux.
# GCC does not align the stack for AVX on Windows, and Debian has removed the header that tablets need.
unpack qt6-base
mapfile -t features < <(without \
    pkg_config concurrent dbus network printsupport sql testlib xml \
    avx avx2 avx512f f16c vaes tabletevent \
    mimetype sharedmemory systemsemaphore jalalicalendar hijricalendar islamiccivilcalendar \
    concatenatetablesproxymodel identityproxymodel transposeproxymodel \
    direct2d directwrite vulkan gif ico jpeg movie textmarkdownreader textmarkdownwriter textodfwriter systemtrayicon \
    calendarwidget colordialog columnview commandlinkbutton datawidgetmapper datetimeedit dial errormessage \
    fontcombobox fontdialog keysequenceedit lcdnumber mdiarea scroller splashscreen style_windowsvista \
    syntaxhighlighter toolbox undoview wizard)
with_cmake -DBUILD_SHARED_LIBS=ON -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DINPUT_opengl=dynamic \
    -DFEATURE_system_harfbuzz=ON -DFEATURE_system_zlib=ON "${features[@]}" \
    -DCMAKE_PROJECT_QtBase_INCLUDE="$here/recipes/qt-base.cmake"
