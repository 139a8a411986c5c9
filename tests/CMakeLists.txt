find_package(GTest REQUIRED)

oscilla_layer(oscilla_test_support tests/support PUBLIC oscilla_simulation GTest::gtest GTest::gmock)
target_compile_definitions(oscilla_test_support PRIVATE OSCILLA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
oscilla_compile_cheaply(oscilla_test_support)

add_custom_target(all_tests)

# oscilla_tests(NAME FOLDER [FLAT] [SANITIZED] [LINK targets...] [PRECOMPILE headers...] [UNDER command...])
#
# One executable and one CTest entry from the sources below FOLDER (with FLAT, directly in it), if there are any.
# Of the LINK targets, those that this configuration has are linked. The preset `sanitize` has only the SANITIZED.
function(oscilla_tests name folder)
    cmake_parse_arguments(ARG "FLAT;SANITIZED" "" "LINK;PRECOMPILE;UNDER" ${ARGN})
    if(ARG_FLAT)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    else()
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    endif()
    oscilla_keep_for_system(sources)
    if(NOT sources OR (CMAKE_BUILD_TYPE STREQUAL "Sanitize" AND NOT ARG_SANITIZED))
        return()
    endif()
    add_executable(${name} ${sources})
    add_dependencies(all_tests ${name})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    foreach(library IN LISTS ARG_LINK ITEMS oscilla_test_support)
        if(TARGET ${library})
            target_link_libraries(${name} PRIVATE ${library})
        endif()
    endforeach()
    # Most of a test's compile time goes on its headers, so a unity build makes one translation unit of them all.
    set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    oscilla_configure(${name} <gmock/gmock.h> ${ARG_PRECOMPILE})
    oscilla_compile_cheaply(${name})
    add_test(NAME ${name} COMMAND ${ARG_UNDER} $<TARGET_FILE:${name}> --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
                                            ENVIRONMENT LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/leaks.supp)
endfunction()

file(GLOB layers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/core/*)
list(REMOVE_ITEM layers CMakeLists.txt parts)
foreach(layer IN LISTS layers)
    oscilla_tests(core_${layer}_tests core/${layer} SANITIZED LINK oscilla_${layer} GTest::gtest_main)
endforeach()
# A part is tested through all layers.
oscilla_tests(core_parts_tests core/parts SANITIZED LINK oscilla_core PkgConfig::Workbook GTest::gtest_main)
if(NOT MSVC)
    foreach(layer dynamics parts simulation)
        target_compile_options(core_${layer}_tests PRIVATE -Wno-psabi)  # as for the batches in core/dynamics
    endforeach()
endif()
oscilla_tests(fuzz_sample_tests fuzz FLAT SANITIZED LINK oscilla_identification GTest::gtest_main)
add_subdirectory(fuzz)

# Once more in the instructions that every x86-64 has.
foreach(layer dynamics simulation)
    if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")  # which uses no others
        break()
    endif()
    add_test(NAME core_${layer}_tests_without_avx2 COMMAND core_${layer}_tests --gtest_brief=1)
    set_tests_properties(core_${layer}_tests_without_avx2 PROPERTIES TIMEOUT 600 ENVIRONMENT OSCILLA_NO_AVX2=1)
endforeach()

add_test(NAME eigen_versions COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/eigen_versions
                                     -P ${CMAKE_CURRENT_SOURCE_DIR}/installer/eigen_test.cmake)

# On Windows the rest is left to .ci/windows.
if(NOT OSCILLA_STUDIO OR WIN32)
    return()
endif()

# The command line is tested through the built program.
oscilla_tests(app_tests app FLAT LINK oscilla_core GTest::gtest_main)
if(TARGET app_tests)
    add_dependencies(app_tests oscilla)
    target_compile_definitions(app_tests PRIVATE OSCILLA_HAS_LIVE_ENGINE=$<IF:$<TARGET_EXISTS:live_engine>,true,false>)
endif()

# So is the live page, in Chromium. Debian's Selenium is for Debian's Python.
if(TARGET live_engine)
    file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/browser browser/test_*.py)
    foreach(script IN LISTS scripts)
        string(REGEX REPLACE "test_(.*)\\.py" "browser_\\1_tests" name ${script})
        add_test(NAME ${name} COMMAND /usr/bin/python3 -B -m unittest ${script} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/browser)
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT OSCILLA=$<TARGET_FILE:oscilla>)
    endforeach()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run REQUIRED)
oscilla_layer(oscilla_qt_test_main tests/qt_main PUBLIC GTest::gtest Qt6::Widgets Qt6::Test)
oscilla_compile_cheaply(oscilla_qt_test_main)

oscilla_tests(render_tests render LINK oscilla_qt_test_main oscilla_render PRECOMPILE <QtWidgets>
              UNDER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen)
oscilla_tests(widgets_tests widgets LINK oscilla_qt_test_main oscilla_studio oscilla_widgets PRECOMPILE <QtWidgets>
              UNDER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb ${XVFB_RUN} -a -s "-screen 0 1920x1080x24")
if(TARGET widgets_tests)
    add_dependencies(widgets_tests oscilla)
    add_test(NAME widgets_tests_on_wayland
             COMMAND ${XVFB_RUN} -a -n 299 -s "-screen 0 3840x720x24" ${CMAKE_CURRENT_SOURCE_DIR}/widgets/under-wayland.sh
                     $<TARGET_FILE:widgets_tests> --gtest_brief=1 --gtest_filter=RealPointer.*)
    set_tests_properties(widgets_tests_on_wayland PROPERTIES TIMEOUT 600)
endif()
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    # Mesa's driver must stay loaded, or what it keeps looks leaked by a module without a name. Only an allocation's
    # direct caller is noted, so that a library further up the stack hides no leak of ours.
    find_file(MESA_DRIVER swrast_dri.so PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/dri /usr/lib64/dri /usr/lib/dri REQUIRED)
    set(leak_check env LD_PRELOAD=${MESA_DRIVER} ASAN_OPTIONS=verify_asan_link_order=0:malloc_context_size=2)
endif()
oscilla_tests(gesture_tests gestures SANITIZED LINK oscilla_qt_test_main oscilla_studio PRECOMPILE <QtWidgets>
              UNDER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb ${XVFB_RUN} -a -n 199 -s "-screen 0 1920x1080x24" ${leak_check})
# It is the longest test, so it starts first. Its full length pays only under the sanitizers.
set_tests_properties(gesture_tests PROPERTIES COST 100 TIMEOUT 1200)
# The long tests start first, so that no core waits for one of them at the end.
foreach(name app_tests widgets_tests browser_gallery_tests core_derivation_tests)
    if(TEST ${name})
        set_tests_properties(${name} PROPERTIES COST 90 TIMEOUT 900)
    endif()
endforeach()
if(NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    set_property(TEST gesture_tests APPEND PROPERTY ENVIRONMENT OSCILLA_GESTURES=500)
endif()

# Each file in benchmarks/ registers its own; CTest never runs them.
file(GLOB sources CONFIGURE_DEPENDS benchmarks/*.cpp)
if(sources)
    find_package(benchmark REQUIRED)
    find_package(Qt6 REQUIRED COMPONENTS OpenGL)
    add_executable(benchmarks ${sources})
    target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR})
    foreach(library oscilla_studio oscilla_widgets oscilla_render oscilla_test_support Qt6::OpenGL Qt6::Test benchmark::benchmark)
        if(TARGET ${library})
            target_link_libraries(benchmarks PRIVATE ${library})
        endif()
    endforeach()
    set_target_properties(benchmarks PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    oscilla_configure(benchmarks)
endif()

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
add_test(NAME translations COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/resources/translations/update.py --check
                                   --lupdate $<TARGET_FILE:Qt6::lupdate>)
