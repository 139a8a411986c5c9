#pragma once

#include <string_view>

#include <pugixml.hpp>

#include "core/base/message.h"

namespace oscilla::reading {

/// Empty for an empty text. Throws `Error` if it is no XML.
inline pugi::xml_document parse_xml(std::string_view text, pugi::xml_encoding encoding = pugi::encoding_utf8) {
    pugi::xml_document document;
    // A run of rich text may be a single blank.
    constexpr unsigned options = pugi::parse_default | pugi::parse_ws_pcdata_single;
    if (!text.empty() && !document.load_buffer(text.data(), text.size(), options, encoding))
        throw Error(say("the XML in this file is damaged or cut off. Save the file again."));
    return document;
}

}  // namespace oscilla::reading
