#pragma once

#include <span>
#include <string_view>

#include "core/model/document.h"

namespace oscilla {

/// The groups of the gallery.
enum class Topic { first_steps, vibrations, rolling, contact, mechanisms, stability, fields, control, lessons };

struct TopicHeading {
    Topic topic;
    Message title;
};

/// In the gallery's order.
std::vector<TopicHeading> topic_headings();

/// An ordinary model file from `resources/examples`, built into the program.
struct Example {
    std::string_view name;
    std::string_view text;
    Topic topic;
};

/// Those of one topic stand in the gallery in this order.
std::span<const Example> examples();

/// Loads a path, or `example:NAME` with its texts in the user's language. Throws `Error`.
Document load_model(std::string_view source);
bool is_example(std::string_view source);

}  // namespace oscilla
