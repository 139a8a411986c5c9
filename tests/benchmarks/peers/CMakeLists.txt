# One program for each solver of the comparison; `run` builds and starts them. A peer whose library is not found gets
# no program, and is left out of solvers.txt.
cmake_minimum_required(VERSION 3.22)
project(OscillaPeers LANGUAGES CXX)

# As the `release` preset has them.
set(CMAKE_BUILD_TYPE Release)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

find_path(PEER_MUJOCO_INCLUDE mujoco/mujoco.h)
find_library(PEER_MUJOCO_LIBRARY mujoco)
find_path(PEER_SIMBODY_INCLUDE Simbody.h PATH_SUFFIXES simbody)
foreach(part simbody math common)
    find_library(PEER_SIMBODY_${part}_LIBRARY SimTK${part})
endforeach()
find_path(PEER_CVODE_INCLUDE cvode/cvode.h)
find_library(PEER_CVODE_LIBRARY sundials_cvode)
# Since version 7, part of it is in a second library.
cmake_path(GET PEER_CVODE_LIBRARY PARENT_PATH folder)
file(GLOB cvode_core ${folder}/libsundials_core.so)
find_path(PEER_PINOCCHIO_INCLUDE pinocchio/algorithm/aba.hpp)

# A peer's prefix may bring a Boost and an Eigen of its own. Oscilla is built with the system's.
set(CMAKE_FIND_USE_CMAKE_PATH OFF)
set(CMAKE_FIND_USE_CMAKE_ENVIRONMENT_PATH OFF)
set(PKG_CONFIG_USE_CMAKE_PREFIX_PATH OFF)
find_package(Boost 1.74 REQUIRED)
include(../../../installer/cmake/eigen.cmake)
set(OSCILLA_STUDIO OFF)
set(OSCILLA_TESTS OFF)
add_subdirectory(../../.. oscilla EXCLUDE_FROM_ALL)

set(CMAKE_UNITY_BUILD OFF)
add_library(job STATIC job.cpp)
oscilla_configure(job)

# solver(NAME [INCLUDE folders...] [LINK libraries...]): bin/NAME from NAME.cpp.
function(solver name)
    cmake_parse_arguments(ARG "" "" "INCLUDE;LINK" ${ARGN})
    if(ARGN MATCHES "-NOTFOUND")
        return()
    endif()
    add_executable(${name} ${name}.cpp)
    target_include_directories(${name} SYSTEM PRIVATE ${ARG_INCLUDE})
    target_link_libraries(${name} PRIVATE job ${ARG_LINK})
    oscilla_configure(${name})
    file(APPEND ${CMAKE_BINARY_DIR}/solvers.txt "${name}\n")
endfunction()

file(WRITE ${CMAKE_BINARY_DIR}/solvers.txt "")
solver(with_oscilla LINK oscilla_simulation)
solver(with_oscilla_algebra LINK oscilla_derivation)
solver(by_hand LINK Boost::headers Eigen3::Eigen)
solver(with_mujoco INCLUDE ${PEER_MUJOCO_INCLUDE} LINK ${PEER_MUJOCO_LIBRARY})
solver(with_simbody INCLUDE ${PEER_SIMBODY_INCLUDE}
       LINK ${PEER_SIMBODY_simbody_LIBRARY} ${PEER_SIMBODY_math_LIBRARY} ${PEER_SIMBODY_common_LIBRARY})
if(TARGET with_simbody)
    # Its headers do not compile as C++20.
    set_target_properties(with_simbody PROPERTIES CXX_STANDARD 17)
    # NDEBUG changes the layout of its classes, and Debian builds it without.
    if(PEER_SIMBODY_INCLUDE STREQUAL "/usr/include/simbody")
        target_compile_options(with_simbody PRIVATE -UNDEBUG)
    endif()
endif()
solver(with_cvode INCLUDE ${PEER_CVODE_INCLUDE} LINK ${PEER_CVODE_LIBRARY} ${cvode_core} Eigen3::Eigen)
# From its headers, so that the algorithms are compiled with the flags above and may be inlined.
solver(with_pinocchio INCLUDE ${PEER_PINOCCHIO_INCLUDE} LINK Eigen3::Eigen)
