# Warnings, and precompiled headers where asked for, on one of our own targets.
function(oscilla_configure target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${OSCILLA_WERROR}>:/WX>)
    else()
        # Designated initialisers leave out the members that keep their defaults.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                                 $<$<BOOL:${OSCILLA_WERROR}>:-Werror>)
    endif()
    # In a unity build GCC takes every source for a header, and warns of types from its anonymous namespace.
    if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
    if(OSCILLA_PRECOMPILE AND ARGN)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# oscilla_keep_for_system(LIST): on Windows, NAME_windows.cpp takes the place of NAME.cpp. Elsewhere it is left out.
function(oscilla_keep_for_system list)
    set(dropped ${${list}})
    list(FILTER dropped INCLUDE REGEX "_windows\\.cpp$")
    if(WIN32)
        list(TRANSFORM dropped REPLACE "_windows\\.cpp$" ".cpp")
        # <windows.h> has macros such as `near` and `ERROR`, which must not reach the other files of a unity build.
        list(TRANSFORM dropped REPLACE "\\.cpp$" "_windows.cpp" OUTPUT_VARIABLE own)
        set_source_files_properties(${own} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
    list(REMOVE_ITEM ${list} ${dropped})
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# oscilla_layer(NAME FOLDER [PUBLIC libs...] [PRIVATE libs...] [PRECOMPILE headers...])
#
# One static library from all sources below FOLDER. Its include path holds only a link to that folder, so a
# layer sees the headers of the layers it links and no others: an include in the wrong direction does not build.
function(oscilla_layer name folder)
    cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE;PRECOMPILE" ${ARGN})
    set(view ${PROJECT_BINARY_DIR}/include/${name})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${view}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${view}/${folder} SYMBOLIC)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    oscilla_keep_for_system(sources)
    add_library(${name} STATIC ${sources})
    # Or moc would overlook a header that is new since the last build.
    file(CONFIGURE OUTPUT ${view}.sources CONTENT "@sources@" @ONLY)
    set_property(TARGET ${name} APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${view}.sources)
    target_include_directories(${name} PUBLIC ${view})
    target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    oscilla_configure(${name} ${ARG_PRECOMPILE})
    # These layers pass work on or do little of it, and compile much sooner with less optimisation. In one translation
    # unit, their templates are also instantiated only once.
    if(folder MATCHES "^(app|widgets|core/model|core/editing|core/parts|core/live|core/derivation)" AND NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
        set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    endif()
    # With the sanitizers, compiling what uses Qt takes far longer than running it.
    if(folder MATCHES "^(app|render|widgets)" AND CMAKE_BUILD_TYPE STREQUAL "Sanitize")
        oscilla_compile_cheaply(${name})
    endif()
endfunction()

# For code whose speed nobody waits for, such as tests: the optimiser would be most of its compile time.
function(oscilla_compile_cheaply target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()
