# Compiles Qt's sources 16 at a time, which saves about half of the time. Qt 6.4 was not written for that, so the files
# whose private names clash with a neighbour's stay alone.
set(alone qaccessiblewidgets qdrawhelper qopengltexturehelper qpixmapcache qpkmhandler qplatformintegrationfactory qsidebar
          qwindowsfontengine qwindowsmenu qwindowspointerhandler qwindowsysteminterface)

function(compile_together)
    foreach(target Gui Widgets OpenGL OpenGLWidgets FbSupportPrivate QMinimalIntegrationPlugin QOffscreenIntegrationPlugin
                   QWindowsIntegrationPlugin)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        get_target_property(folder ${target} SOURCE_DIR)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "^[^$]*\\.cpp$")
        set(count 0)
        foreach(source IN LISTS sources)
            math(EXPR group "${count} / 16")
            math(EXPR count "${count} + 1")
            cmake_path(GET source STEM name)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
            if(NOT name IN_LIST alone AND NOT name MATCHES "^qrc_")
                set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
            endif()
        endforeach()
    endforeach()
endfunction()
cmake_language(DEFER CALL compile_together)
