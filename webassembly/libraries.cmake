# The header-only libraries of this computer, for Emscripten. It must not see the rest of /usr/include, so it gets a
# folder with a link to each.
set(headers ${PROJECT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/version.hpp fmt/format.h nlohmann/json.hpp Eigen/Core unsupported/Eigen/FFT fast_float/fast_float.h
               range/v3/algorithm.hpp meta/meta.hpp concepts/concepts.hpp std/detail/associated_types.hpp)
    string(REGEX REPLACE "/.*" "" name ${header})
    find_path(HEADERS_OF_${name} ${header} PATHS /usr/local/include /usr/include PATH_SUFFIXES eigen3
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${HEADERS_OF_${name}}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
foreach(library Boost::headers Eigen3::Eigen fmt::fmt Iconv::Iconv nlohmann_json::nlohmann_json Threads::Threads)
    add_library(${library} INTERFACE IMPORTED)
endforeach()

# After the system's folders, or range-v3's folder `concepts` would hide the standard header of that name.
add_compile_options(-idirafter${headers} -include${PROJECT_SOURCE_DIR}/webassembly/ranges.h -fwasm-exceptions -msimd128)
add_compile_definitions(FMT_HEADER_ONLY)
