#include "iconv.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

// A converter is the number of its code page.
enum { utf16_le = 1200, utf16_be = 1201, mac_roman = 10000, ascii = 20127 };

static unsigned code_page_called(const char* name) {
    if (strcmp(name, "UTF-16LE") == 0) return utf16_le;
    if (strcmp(name, "UTF-16BE") == 0) return utf16_be;
    if (strcmp(name, "MacRoman") == 0) return mac_roman;
    if (strcmp(name, "ASCII") == 0) return ascii;
    if (strncmp(name, "CP", 2) != 0 && strncmp(name, "WINDOWS-", 8) != 0) return 0;
    const unsigned page = strtoul(name + strcspn(name, "0123456789"), NULL, 10);
    return IsValidCodePage(page) ? page : 0;
}

iconv_t iconv_open(const char* to, const char* from) {
    const unsigned page = strcmp(to, "UTF-8") == 0 ? code_page_called(from) : 0;
    if (page == 0) errno = EINVAL;
    return (iconv_t)(page != 0 ? (intptr_t)page : -1);  // NOLINT(performance-no-int-to-ptr): as POSIX has it
}

static size_t failure(int reason) {
    errno = reason;
    return SIZE_MAX;
}

// Puts the first character into `units`, and returns how many bytes it takes.
static size_t decode(unsigned page, const char* bytes, size_t left, wchar_t units[2]) {
    if (page == utf16_le || page == utf16_be) {
        const int high = page == utf16_le;
        for (size_t k = 0; k < 2; ++k) {
            if (left < 2 * k + 2) return failure(EINVAL);
            units[k] = (wchar_t)((BYTE)bytes[2 * k + high] << 8 | (BYTE)bytes[2 * k + !high]);
            if (!IS_HIGH_SURROGATE(units[0])) break;
        }
        if (IS_SURROGATE_PAIR(units[0], units[1])) return 4;
        return IS_HIGH_SURROGATE(units[0]) || IS_LOW_SURROGATE(units[0]) ? failure(EILSEQ) : 2;
    }
    const size_t size = IsDBCSLeadByteEx(page, (BYTE)bytes[0]) ? 2 : 1;
    if (left < size) return failure(EINVAL);
    if (MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, (int)size, units, 1) == 0) return failure(EILSEQ);
    // Windows fills the gaps of its code pages with control characters.
    return units[0] >= 0x80 && units[0] < 0xA0 ? failure(EILSEQ) : size;
}

size_t iconv(iconv_t converter, char** source, size_t* left, char** target, size_t* room) {
    while (source != NULL && *left > 0) {
        wchar_t units[2] = {0, 0};
        const size_t taken = decode((unsigned)(uintptr_t)converter, *source, *left, units);
        if (taken == SIZE_MAX) return SIZE_MAX;
        char letter[4];
        const size_t size = WideCharToMultiByte(CP_UTF8, 0, units, taken == 4 ? 2 : 1, letter, 4, NULL, NULL);
        if (size > *room) return failure(E2BIG);
        memcpy(*target, letter, size);
        *source += taken;
        *left -= taken;
        *target += size;
        *room -= size;
    }
    return 0;
}

int iconv_close(iconv_t converter) {
    (void)converter;
    return 0;
}
