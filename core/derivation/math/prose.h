#pragma once

#include <string_view>
#include <vector>

#include "core/base/message.h"
#include "core/derivation/math/math.h"

namespace oscilla {

/// Text as a lecturer types it: each line is a paragraph, with LaTeX between $ and $, or on a line of its own between
/// $$ and $$. \$ is a dollar sign.
struct Prose {
    struct Paragraph {
        std::vector<Math>
            pieces;  ///< text as words with their blanks, and formulas as rows whose `text` is their LaTeX
        bool is_display = false;
    };

    std::vector<Paragraph> paragraphs;
    Message fault;  ///< of the first formula that cannot be read; such a one stays text
};

Prose read_prose(std::string_view text);

/// The part of LaTeX's mathematics that docs/teaching.md lists. Throws `Error`.
Math read_latex(std::string_view formula);

}  // namespace oscilla
