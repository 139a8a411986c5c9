#pragma once

#include <string>

namespace oscilla {

/// `text`, which `write_document` wrote, with all comments of the model file `earlier`. Each stands above, beside or
/// below the same key, parameter or part as there. One whose entry is gone moves to the next entry that is left.
/// `earlier` is empty, or bytes that `read_document` takes.
std::string with_comments(const std::string& text, std::string earlier);

}  // namespace oscilla
