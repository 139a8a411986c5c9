# The live page's engine: core, compiled by Emscripten. render/live.cmake builds the project once more for it.
if(NOT EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/installer/cmake/eigen.cmake)
endif()
add_library(oscilla_webassembly OBJECT EXCLUDE_FROM_ALL decompositions.cpp exports.cpp)
target_link_libraries(oscilla_webassembly PUBLIC oscilla_live Eigen3::Eigen)
set_target_properties(oscilla_webassembly PROPERTIES UNITY_BUILD OFF)
oscilla_configure(oscilla_webassembly)
if(NOT EMSCRIPTEN)  # where the target is only for clang-tidy
    return()
endif()

set_source_files_properties(${PROJECT_SOURCE_DIR}/core/analysis/matrices/decompositions.cpp
                            TARGET_DIRECTORY oscilla_analysis PROPERTIES HEADER_FILE_ONLY ON)
add_executable(engine)
target_link_libraries(engine PRIVATE oscilla_webassembly)
target_link_options(engine PRIVATE -fwasm-exceptions -msimd128 --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine
                    -sEXPORTED_FUNCTIONS=_request_room,_answer,_answer_numbers -sENVIRONMENT=worker -sFILESYSTEM=0
                    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB)
