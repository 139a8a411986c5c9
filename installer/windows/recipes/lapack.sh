# shellcheck shell=bash disable=SC2154
# The routines that core/analysis/matrices/decompositions.cpp calls, and those that they call: a twentieth of LAPACK.
# Each is in a file of its own name.
unpack lapack
mkdir -p ../build
cd ../build || exit
fortran=("$host-gfortran-posix" -O2 -frecursive)
cp ../tree/LAPACKE/include/lapacke_mangling_with_flags.h.in lapacke_mangling.h
"${fortran[@]}" -c ../tree/SRC/{la_constants.f90,la_xisnan.F90}
wanted=(lapacke_{dgebal,dgees,dgeev,dgesv,dgesvd,dstevx,dsygv} lapacke_nancheck)
shopt -s nullglob
while [ ${#wanted[@]} -gt 0 ]; do
    sources=()
    for name in "${wanted[@]}"; do
        found=(../tree/{SRC,BLAS/SRC,INSTALL}/"$name".[fF]{,90} ../tree/LAPACKE/{src,utils}/"$name".[c])
        [ -e "$name.o" ] || sources+=("${found[@]:0:1}")
    done
    [ ${#sources[@]} -gt 0 ] || break
    for source in "${sources[@]}"; do
        case $source in
            *.c) "$CC" -O2 -I. -I../tree/LAPACKE/include -c "$source" ;;
            *) "${fortran[@]}" -c "$source" ;;
        esac
    done
    mapfile -t wanted < <("$host-nm" -uj ./*.o | sed 's/_$//' | tr '[:upper:]' '[:lower:]' | sort -u)
done
"${fortran[@]}" -shared -static -o "$prefix/bin/liblapacke.dll" -Wl,--out-implib,"$prefix/lib/liblapacke.dll.a" ./*.o
cp ../tree/LAPACKE/include/lapack*.h lapacke_mangling.h "$prefix/include"
