# The live page's engine and script, which are compiled in. Without them the program says why it writes no live page.
find_program(EMCMAKE emcmake)
find_program(ESBUILD esbuild)
find_path(RANGE_V3_HEADERS range/v3/algorithm.hpp)
find_path(FAST_FLOAT_HEADERS fast_float/fast_float.h)
if(NOT EMCMAKE OR NOT ESBUILD OR NOT RANGE_V3_HEADERS OR NOT FAST_FLOAT_HEADERS)
    message(WARNING "The live page needs Emscripten, esbuild, range-v3 and fast_float, so this program will be built "
                    "without it.")
    return()
endif()

# The same project once more, for WebAssembly. It must not get this compiler's flags. NODE_PATH lets a Node that is
# not Debian's find Debian's modules.
include(ExternalProject)
set(engine ${PROJECT_BINARY_DIR}/engine)
set(environment ${CMAKE_COMMAND} -E env --unset=CXX --unset=CPPFLAGS --unset=CXXFLAGS --unset=LDFLAGS
                NODE_PATH=/usr/share/nodejs)
ExternalProject_Add(live_engine
    SOURCE_DIR ${PROJECT_SOURCE_DIR}
    BINARY_DIR ${engine}
    CONFIGURE_COMMAND ${environment} ${EMCMAKE} ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR> -G ${CMAKE_GENERATOR}
                      --log-level=WARNING -DCMAKE_BUILD_TYPE=Release "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG"
                      -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DOSCILLA_STUDIO=OFF -DOSCILLA_TESTS=OFF
                      -DOSCILLA_WERROR=${OSCILLA_WERROR}
    BUILD_COMMAND ${environment} ${CMAKE_COMMAND} --build <BINARY_DIR> --target engine
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS ${engine}/bin/engine.js ${engine}/bin/engine.wasm
    INSTALL_COMMAND "")

set(folder ${PROJECT_SOURCE_DIR}/resources/web/live)
set(bundles ${CMAKE_CURRENT_BINARY_DIR}/live)
file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*.js)
add_custom_command(OUTPUT ${bundles}/page.js ${bundles}/worker.js DEPENDS ${scripts} WORKING_DIRECTORY ${folder} VERBATIM
                   COMMAND ${ESBUILD} page.js worker.js --bundle --target=es2020 --log-level=warning --outdir=${bundles})

file(GLOB frames CONFIGURE_DEPENDS ${folder}/*.html ${folder}/*.css)
set(files ${frames} ${bundles}/page.js ${bundles}/worker.js ${engine}/bin/engine.js ${engine}/bin/engine.wasm
          ${PROJECT_SOURCE_DIR}/resources/translations/oscilla_de.ts)
foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(oscilla_render live PREFIX /live FILES ${files})
