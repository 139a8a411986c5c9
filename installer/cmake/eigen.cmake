# Eigen 3.4 or later. Its package file accepts only requests for its own major version, so none is named.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Oscilla needs Eigen 3.4 or later, but ${Eigen3_DIR} has ${Eigen3_VERSION}.")
endif()
