#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace oscilla {

class Samples;
struct DataTable;

/// What the user has decided where a measurement file can be read in more than one way. What is empty is inferred.
struct Dialect {
    std::string separator{};  ///< "comma", "semicolon", "tab", "bar" or "space"
    std::string decimal{};    ///< "point" or "comma"
    std::string sheet{};      ///< of a workbook: a name, or a number from 1
    int block = 0;            ///< which of several tables that lie one below the other, from 1

    bool operator==(const Dialect&) const = default;
};

/// A model's link to a measurement file, and what the file's columns mean.
struct Measurements {
    /// name = factor · column + offset. The name is `t`, a signal or an input.
    struct Channel {
        std::string name;
        std::string column;  ///< a header, or a number from 1
        double factor = 1;
        double offset = 0;
        /// An input's samples, which take the place of its formula once the file has been read. They are not saved.
        std::shared_ptr<const Samples> drive{};

        bool operator==(const Channel&) const = default;
    };

    std::string file;  ///< empty without a link. It is saved relative to the model's file.
    Dialect dialect{};
    std::vector<Channel> channels{};
    std::optional<double> from{}, to{};  ///< the range to fit, s
    std::vector<std::string> fit{};      ///< parameters

    // Set once the file has been read, and not saved:
    std::shared_ptr<const DataTable> table{};
    double first_time = 0;  ///< of the first sample in the range, s

    bool operator==(const Measurements&) const = default;
};

}  // namespace oscilla
