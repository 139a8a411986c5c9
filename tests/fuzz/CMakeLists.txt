# Every build compiles the fuzzer's entry, so that it is linted and cannot rot. Only the preset `fuzz` links it.
add_library(fuzz_entry OBJECT fuzzer/entry.cpp)
target_include_directories(fuzz_entry PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fuzz_entry PUBLIC oscilla_dynamics)
oscilla_configure(fuzz_entry)

if(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
    # The measurement reader without the rest of its layer, which would bring in the solvers and the algebra.
    set(layer ${PROJECT_SOURCE_DIR}/core/identification)
    file(GLOB_RECURSE reader CONFIGURE_DEPENDS ${layer}/reading/*.cpp)
    add_executable(fuzzer readers.cpp ${layer}/data_table.cpp ${reader})
    target_include_directories(fuzzer PRIVATE ${PROJECT_BINARY_DIR}/core/generated)
    target_link_libraries(fuzzer PRIVATE fuzz_entry PkgConfig::DataFormats)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
