# cmake -DFOLDER=... -P eigen_test.cmake: looks for Eigen in stand-in packages, whose version files are made as Eigen's.
include(CMakePackageConfigHelpers)

function(expect version status)
    set(package ${FOLDER}/eigen-${version})
    file(WRITE ${package}/Eigen3Config.cmake "")
    write_basic_package_version_file(${package}/Eigen3ConfigVersion.cmake VERSION ${version}
                                     COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    execute_process(COMMAND ${CMAKE_COMMAND} -DEigen3_DIR=${package} -P ${CMAKE_CURRENT_LIST_DIR}/../../installer/cmake/eigen.cmake
                    RESULT_VARIABLE result ERROR_VARIABLE complaint)
    if(NOT result EQUAL status)
        message(SEND_ERROR "With Eigen ${version} the status is ${result}, and not ${status}. ${complaint}")
    endif()
endfunction()

expect(3.3.9 1)
expect(3.4.0 0)
expect(5.0.1 0)
