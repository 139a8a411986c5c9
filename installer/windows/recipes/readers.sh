# shellcheck shell=bash disable=SC2154
# What reads workbooks and XML.
unpack pugixml
with_cmake

unpack libzip
with_cmake -DENABLE_{BZIP2,COMMONCRYPTO,GNUTLS,LZMA,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF -DBUILD_{DOC,EXAMPLES,REGRESS,TOOLS}=OFF

unpack freexl
# It uses nothing of this header and its function, which belong to GNU's iconv.
sed -i '/<localcharset.h>/d' src/freexl.c
with_configure --host="$host" --disable-shared CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" CFLAGS=-O1 \
    ac_cv_search_locale_charset="none required"
make SUBDIRS="headers src" install
