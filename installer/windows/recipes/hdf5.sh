# shellcheck shell=bash disable=SC2154
# Version 7.3 of MATLAB's files. Debian 12's HDF5 would have to run programs of its own while it is built.
unpack hdf5 trixie
with_cmake -DCMAKE_C_FLAGS_RELEASE="-Og -DNDEBUG" -DBUILD_TESTING=OFF -DHDF5_BUILD_{EXAMPLES,HL_LIB,TOOLS,UTILS}=OFF \
    -DHDF5_ENABLE_{ALL_WARNINGS,NONSTANDARD_FEATURE_FLOAT16,SZIP_SUPPORT}=OFF -DHDF5_ENABLE_Z_LIB_SUPPORT=ON
