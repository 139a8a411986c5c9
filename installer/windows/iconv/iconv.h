#pragma once

// POSIX's iconv as far as Oscilla and FreeXL use it: to UTF-8, from UTF-16 and from the code pages of Windows.

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void* iconv_t;

iconv_t iconv_open(const char* to, const char* from);
size_t iconv(iconv_t converter, char** source, size_t* left, char** target, size_t* room);
int iconv_close(iconv_t converter);

#ifdef __cplusplus
}
#endif
