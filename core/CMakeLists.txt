# The live page's engine is built from the same layers, with the libraries that webassembly/libraries.cmake finds.
if(NOT EMSCRIPTEN)
    if(POLICY CMP0167)  # later versions of CMake leave it to Boost's own package file
        cmake_policy(SET CMP0167 NEW)
    endif()
    find_package(Boost 1.74 REQUIRED)
    include(${PROJECT_SOURCE_DIR}/installer/cmake/eigen.cmake)
    find_package(fmt 8 REQUIRED)
    find_package(Iconv REQUIRED)
    find_package(Threads REQUIRED)
    find_library(LAPACKE_LIBRARY lapacke REQUIRED)
    find_package(nlohmann_json 3.10 REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(GiNaC REQUIRED IMPORTED_TARGET GLOBAL ginac)
    pkg_check_modules(DataFormats REQUIRED IMPORTED_TARGET GLOBAL freexl libzip matio pugixml zlib)
endif()

oscilla_layer(oscilla_base core/base PRIVATE Boost::headers fmt::fmt Iconv::Iconv Threads::Threads)
oscilla_layer(oscilla_formula core/formula PUBLIC oscilla_base)
oscilla_layer(oscilla_model core/model PUBLIC oscilla_formula PRIVATE nlohmann_json::nlohmann_json)
oscilla_layer(oscilla_dynamics core/dynamics PUBLIC oscilla_model PRIVATE Eigen3::Eigen)
oscilla_layer(oscilla_simulation core/simulation PUBLIC oscilla_dynamics Boost::headers PRIVATE Eigen3::Eigen)
# Their vectors of four doubles never cross a call, so the warning that AVX would pass them differently does not apply.
# Pairing up x and y of single vectors costs the compiler's code more in shuffles than it saves.
if(NOT MSVC)
    foreach(layer oscilla_dynamics oscilla_simulation)
        target_compile_options(${layer} PRIVATE -Wno-psabi -ffp-contract=fast  -fno-tree-slp-vectorize)
    endforeach()
endif()
oscilla_layer(oscilla_analysis core/analysis PUBLIC oscilla_simulation PRIVATE ${LAPACKE_LIBRARY} Eigen3::Eigen Threads::Threads)
oscilla_layer(oscilla_scene core/scene PUBLIC oscilla_dynamics)
oscilla_layer(oscilla_playback core/playback PUBLIC oscilla_scene oscilla_simulation)
oscilla_layer(oscilla_editing core/editing PUBLIC oscilla_scene)
oscilla_layer(oscilla_charts core/charts PUBLIC oscilla_analysis oscilla_playback PRIVATE fmt::fmt)
oscilla_layer(oscilla_live core/live PUBLIC oscilla_charts oscilla_editing)

oscilla_layer(oscilla_parts core/parts PUBLIC oscilla_editing)

# The catalogue is declared in core/model and made of the files in core/parts, so all that links the one links the other.
target_link_libraries(oscilla_model INTERFACE $<LINK_ONLY:oscilla_parts>)
set_target_properties(oscilla_model PROPERTIES LINK_INTERFACE_MULTIPLICITY 3)
file(GLOB types CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/parts parts/*.cpp)
list(TRANSFORM types REPLACE "(.*)\\.cpp" "OSCILLA_PART(\\1)")
list(JOIN types "\n" entries)
file(CONFIGURE OUTPUT generated/part_types.inc CONTENT "@entries@\n" @ONLY)
target_include_directories(oscilla_parts PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# The examples are compiled in, in the order of resources/examples/gallery.txt. Each line there is a name and a topic.
set(folder ${PROJECT_SOURCE_DIR}/resources/examples)
file(STRINGS ${folder}/gallery.txt lines)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/gallery.txt)
set(entries "")
foreach(line IN LISTS lines)
    string(REPLACE " " ";" words ${line})
    list(POP_FRONT words name topic)
    file(READ ${folder}/${name}.oscilla text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name}.oscilla)
    string(APPEND entries "Example{\"${name}\", R\"model(${text})model\", Topic::${topic}},\n")
endforeach()
file(CONFIGURE OUTPUT generated/examples.inc CONTENT "@entries@" @ONLY)
target_include_directories(oscilla_model PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

if(EMSCRIPTEN)
    return()
endif()

oscilla_layer(oscilla_derivation core/derivation PUBLIC oscilla_scene oscilla_simulation
              PRIVATE oscilla_analysis PkgConfig::GiNaC Eigen3::Eigen
              PRECOMPILE <algorithm> <functional> <map> <memory> <mutex> <optional> <set> <string> <unordered_map> <vector>)
oscilla_layer(oscilla_identification core/identification PUBLIC oscilla_analysis
              PRIVATE oscilla_derivation fmt::fmt PkgConfig::DataFormats Threads::Threads
              PRECOMPILE <algorithm> <cmath> <functional> <map> <memory> <optional> <span> <string> <vector>)
oscilla_layer(oscilla_exercise core/exercise PUBLIC oscilla_analysis oscilla_editing)

add_library(oscilla_core INTERFACE)
target_link_libraries(oscilla_core INTERFACE oscilla_analysis oscilla_derivation oscilla_exercise oscilla_identification oscilla_live)

# The examples' data are compiled in too, line by line, since compilers limit the length of one literal.
file(GLOB tables CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.csv)
set(entries "")
foreach(name IN LISTS tables)
    file(READ ${folder}/${name} text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    string(REPLACE "\n" ")line\",\nR\"line(" text "${text}")
    string(APPEND entries "{\"${name}\", {R\"line(${text})line\"}},\n")
endforeach()
file(CONFIGURE OUTPUT generated/example_data.inc CONTENT "@entries@" @ONLY)
target_include_directories(oscilla_identification PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
