#include <cmath>
#include <map>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/reading/formats/formats.h"
#include "core/identification/reading/formats/series.h"
#include "core/identification/reading/formats/xml.h"

namespace oscilla::reading {

/// CASSY Lab 2 lists each quantity once for each run.
Sheets cassy_sheets(std::string_view text) {
    const pugi::xml_document document = parse_xml(text);
    std::vector<SeriesList> runs;
    for (const pugi::xml_node group : document.document_element().child("allchannels").children("channels")) {
        std::map<std::string, std::size_t> seen;
        for (const pugi::xml_node channel : group.children("channel")) {
            const std::string name(
                trimmed(std::string(channel.child_value("quantity")) + " " + channel.child_value("symbol")));
            const std::string unit(trimmed(channel.child_value("unit")));
            DataTable::Column series{name_with_unit(name, unit)};
            for (const pugi::xml_node value : channel.child("values").children("value"))
                series.values.push_back(read_number(trimmed(value.child_value())).value_or(NAN));
            const std::size_t run = seen[name]++;
            if (run >= runs.size()) runs.resize(run + 1);
            runs[run].push_back(std::move(series));
        }
    }
    Sheets sheets;
    for (SeriesList& run : runs) {
        sheets.push_back({std::to_string(sheets.size() + 1),
                          [all = std::move(run)](const Dialect&) { return table_of_series(all); }});
    }
    return sheets;
}

}  // namespace oscilla::reading
